"""Finds the explorers. Each is a folder, whose `start.py` ties it to the worked examples."""

import runpy
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from bayesbook.paths import book_root, sources
from bayesbook.publish.lab import Lab
from bayesbook.render import javascript

TOPICS = book_root() / "web" / "src" / "explorers" / "topics"


def folders() -> dict[str, Path]:
    """By explorer's name."""
    return {path.parent.name: path.parent for path in sorted(TOPICS.glob("*/index.ts"))}


def setup_of(name: str, lab: Lab) -> dict[str, Any]:
    """The two names that a `start.py` may set.

    `start` holds the starting value of fields. `given` holds data that the reader cannot change,
    or is a function that takes them from the code lab.
    """
    names = runpy.run_path(str(TOPICS / name / "start.py"))
    setup = {"start": names.get("start", {})}
    if given := names.get("given"):
        setup["given"] = given(lab) if callable(given) else given
    return setup


def link_to(root: Path, lab: Lab, name: str, /, **changes: object) -> str:
    """The address, from `chapters/`, of an explorer in a state. An impossible one is an error."""
    pages = sources(root, "chapters/*.md")
    page = next(p for p in pages if f"{{explorer}} {name}\n" in p.read_text(encoding="utf-8-sig"))
    fields = javascript.call("explorers", "query", name, setup_of(name, lab), changes)
    return f"{page.stem}.html?{urlencode(dict(fields))}#explorer-{name}"

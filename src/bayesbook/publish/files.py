"""The files of a built site."""

import hashlib
import json
from pathlib import Path

from bayesbook.paths import BUILT

SERVICE_WORKER = "sw.js"
NOT_FOUND = "404.html"
DOWNLOADS = "downloads"
PYODIDE = "pyodide"
ICONS = "icons"
"""The folder that a phone's launcher and a link's preview read, and no page does."""
FOLDED_CODE = "code"
"""Under `_static`: a script for each page that has folded cells."""
ON_REQUEST = (DOWNLOADS, PYODIDE)
"""The folders that are large, and fetched only when the reader asks."""


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")


def inline_script(name: str) -> str:
    return read(BUILT / "inline" / f"{name}.js").strip()


def as_script(name: str, value: object) -> str:
    """Data for the site's scripts, since a page opened from disk cannot fetch JSON."""
    return f"self.{name}={json.dumps(value, ensure_ascii=False, separators=(',', ':'))};"


def book_files(site: Path) -> list[Path]:
    """Everything that reading the book can ask for."""
    left_out = (*ON_REQUEST, ICONS, SERVICE_WORKER, NOT_FOUND)
    tops = [top for top in site.iterdir() if top.name not in left_out]
    found = [path for top in tops for path in (top, *top.rglob("*")) if path.is_file()]
    return sorted(path for path in found if not path.name.startswith("."))


def pages(site: Path) -> list[Path]:
    return [path for path in book_files(site) if path.suffix == ".html"]


def version(content: bytes) -> str:
    """Goes in a file's address as `?v=`. The service worker checks the file against it."""
    return hashlib.sha256(content).hexdigest()[:10]


def slot(name: str, content: str = "") -> str:
    """A place in a page for what is known only once the whole site is written."""
    return f"<!--{name}-->{content}<!--/{name}-->"


def slot_content(html: str, name: str) -> str:
    return html.partition(f"<!--{name}-->")[2].partition(f"<!--/{name}-->")[0]


def fill_slot(html: str, name: str, content: str) -> str:
    """Replaces the content of each such slot, on every build anew, and changes no other byte."""
    first, *others = html.split(f"<!--{name}-->")
    tails = (other.partition(f"<!--/{name}-->")[2] for other in others)
    return slot(name, content).join([first, *tails])

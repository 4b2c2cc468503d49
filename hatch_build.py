"""Installing the package bundles the web code; a wheel also carries the book's sources."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BOOK_SOURCES = (
    "_config.yml",
    "_toc.yml",
    "index.md",
    "published.json",
    "figs_4-10_C.py",
    "chapters",
    "exercises",
    "_solutions",
    "_assets",
    "web/src/explorers/topics",
)


class BookHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building from source needs Node 20 or later: npm is not on PATH.")
        web = Path(self.root, "web")
        # The linters and test tools are most of the download, and only a checkout uses them.
        tools = "--include=dev" if version == "editable" else "--omit=dev"
        subprocess.run([npm, "ci", tools, "--no-audit", "--no-fund"], cwd=web, check=True)
        subprocess.run([npm, "run", "build"], cwd=web, check=True)
        if version != "editable":
            for name in BOOK_SOURCES:
                build_data["force_include"][name] = f"bayesbook/book/{name}"

"""Keeps a draft of the book up to date with its sources.

sphinx-autobuild starts Sphinx anew for each save, and importing it and running the cells alone
take several times as long as this whole rebuild. It also shows no faults in the page.
"""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import click
import watchfiles

from bayesbook.paths import PACKAGE
from bayesbook.publish.drafts import Draft, Latest

_SETTLE_MS = 30
_UNREAD = {"_build", "site", "dist", "docs", "tests", "web", "benchmarks"}


class _Sources(watchfiles.DefaultFilter):
    def __init__(self, root: Path) -> None:
        super().__init__()
        self._root = root

    def __call__(self, change: watchfiles.Change, path: str) -> bool:
        parts = Path(path).relative_to(self._root).parts
        unread = any(part.startswith(".") for part in parts) or not _UNREAD.isdisjoint(parts[:1])
        return not unread and super().__call__(change, str(Path(*parts)))


class _Builder:
    """A running `sphinxext.building.draft_process`, whose drafts go to `latest`."""

    def __init__(self, root: Path, folder: Path, latest: Latest) -> None:
        self._latest = latest
        self._process = subprocess.Popen(
            [
                sys.executable,
                "-P",
                "-m",
                "bayesbook.sphinxext.building.draft_process",
                root,
                folder,
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl+C is for the server, which then stops this.
        )
        self._stopping = False
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        for line in self._process.stdout or ():
            if not line.endswith(b"\n"):
                break
            draft = Draft(*json.loads(line))
            self._latest.receive(draft)
            if draft.checked:
                state = "is up to date" if draft.pages else "could not be built"
                click.echo(f"The draft {state}. Faults: {len(draft.faults)}")
        if not self._stopping:
            fault = "The build stopped: the terminal says why."
            self._latest.receive(Draft(None, [fault], checked=True))

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def build(self) -> None:
        self._latest.checked = False
        assert self._process.stdin
        with suppress(OSError):  # It has stopped, which `_read` reports.
            self._process.stdin.write(b"\n")
            self._process.stdin.flush()

    def stop(self) -> None:
        self._stopping = True
        self._process.kill()
        self._process.wait()
        self._reader.join()


def keep_drafting(root: Path, folder: Path, latest: Latest) -> None:
    """Until it is interrupted."""
    builder = _Builder(root, folder, latest)
    try:
        builder.build()
        for changes in watchfiles.watch(root, watch_filter=_Sources(root), step=_SETTLE_MS):
            # The package's Python and bundles are read once in a process's life.
            if not builder.alive or any(PACKAGE in Path(path).parents for _, path in changes):
                builder.stop()
                builder = _Builder(root, folder, latest)
            builder.build()
    finally:
        builder.stop()

"""What each whole-site step is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from bayesbook.publish.book import Book


class Report(Protocol):
    def note(self, message: str) -> None: ...

    def fault(self, message: str, page: str | None = None, line: int | None = None) -> None:
        """Fails the build. The remaining checks still run, so that every fault is listed."""

    @property
    def failed(self) -> bool: ...


@dataclass(frozen=True)
class Site:
    folder: Path
    root: Path
    """The book's sources."""
    cache: Path
    """A folder that lasts from build to build, and is never published."""
    book: Book
    title: str
    address: str
    """Where the book is published, or empty if that is not known."""
    pages: Sequence[str]
    """Every page, in the order in which it is printed, as `chapters/02-concepts`."""
    sections: Sequence[str]
    """The numbered pages, with those that are nested under them."""
    own_pages: Sequence[str]
    """The theme's pages, such as `search`."""
    report: Report
    is_draft: bool

    def path(self, page: str) -> Path:
        return self.folder / f"{page}.html"

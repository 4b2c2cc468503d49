"""Marks a draft's pages as unfit to publish, and serves them so that they follow each save."""

import json
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

from bayesbook.locale import catalogue
from bayesbook.paths import BUILT
from bayesbook.publish.files import (
    SERVICE_WORKER,
    fill_slot,
    inline_script,
    pages,
    read,
    slot_content,
    version,
    write,
)
from bayesbook.publish.serving import HTML, SiteHandler

NEWS = "/.draft"
_BANNER_STYLE = (
    "position:fixed;z-index:99;left:0;right:0;bottom:0;max-height:45vh;overflow:auto;"
    "padding:4px 12px;background:#fbe9a9;color:#22252a;font:14px/1.6 var(--font-ui,serif)"
)
# A built book, served at this address earlier, may have left its worker in the browser.
_RETIRE_WORKER = b"skipWaiting(); onactivate = () => registration.unregister();"


class Draft(NamedTuple):
    pages: dict[str, str] | None
    """By address, as `/index.html`. None leaves the last ones standing."""
    faults: list[str]
    checked: bool
    styles: str = ""
    """Changes when the stylesheet, its fonts or the scripts do."""


def _banner() -> str:
    words = catalogue("draft")
    return f'<aside id="draft" style="{_BANNER_STYLE}"><b>{words["banner"]}</b></aside>'


def _marked_pages(site: Path) -> dict[str, str]:
    """The banner goes into the files too, so that no copy of the folder passes for the book."""
    marked = {}
    for page in pages(site):
        html = read(page)
        if '<aside id="draft"' not in html:
            html += _banner()
            write(page, html)
        marked[f"/{page.relative_to(site).as_posix()}"] = html
    return marked


def read_draft(site: Path, faults: list[str], *, checked: bool) -> Draft:
    scripts = (site / "_static" / path.name for path in sorted((BUILT / "site").iterdir()))
    linked = [path for path in (site / "_static" / "book.css", *scripts) if path.is_file()]
    styles = version(b"".join(path.read_bytes() for path in linked))
    return Draft(_marked_pages(site), faults, checked, styles)


class Latest:
    """The latest draft. Its pages are served from memory, as the files may be half written."""

    def __init__(self) -> None:
        self.pages: dict[str, str] = {}
        self.faults: list[str] = []
        self.checked = False
        self.styles = ""

    def receive(self, draft: Draft) -> None:
        if draft.pages is not None:
            styled = {name: self._styled(name, html) for name, html in draft.pages.items()}
            self.pages = {name: html for name, html in styled.items() if html}
        self.styles = draft.styles or self.styles
        self.faults, self.checked = draft.faults, draft.checked

    def _styled(self, name: str, html: str) -> str | None:
        """A page just written borrows its last links to the styles, which a later step writes."""
        links = slot_content(html, "assets") or slot_content(self.pages.get(name, ""), "assets")
        return fill_slot(html, "assets", links) if links else None

    def page(self, address: str) -> str | None:
        return self.pages.get(unquote(address) + ("index.html" if address.endswith("/") else ""))

    def version(self, html: str | None) -> str:
        """The links to scripts change with the search index, which is no reason to reload."""
        return version(f"{self.styles}{fill_slot(html or '', 'assets', '')}".encode())


class DraftHandler(SiteHandler):
    def __init__(self, *arguments: Any, latest: Latest, directory: str) -> None:
        self._latest = latest
        super().__init__(*arguments, directory=directory)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def _send_news(self, address: str) -> None:
        """`News` in `web/src/inline/draft.ts`."""
        latest = self._latest
        news = {
            "version": latest.version(latest.page(address)),
            "faults": latest.faults,
            "checked": latest.checked,
        }
        self.send_content(json.dumps(news).encode(), "application/json")

    def _send_page(self, html: str | None) -> None:
        """A page that is not there waits, and shows itself once it has been written."""
        script = (
            f'<script data-version="{self._latest.version(html)}">{inline_script("draft")}</script>'
        )
        waiting = f'<!doctype html><html lang="bn"><p>{catalogue("draft")["absent"]}</p>{_banner()}'
        self.send_content(((html or waiting) + script).encode(), HTML, 200 if html else 404)

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        if address.path == NEWS:
            self._send_news(parse_qs(address.query).get("page", ["/"])[0])
        elif address.path == f"/{SERVICE_WORKER}":
            self.send_content(_RETIRE_WORKER, "text/javascript")
        elif address.path.endswith((".html", "/")):
            self._send_page(self._latest.page(address.path))
        else:
            super().do_GET()

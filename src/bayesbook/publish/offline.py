"""Stamps the pages with their edition, and writes the service worker that keeps it."""

import json
import zlib
from pathlib import Path
from urllib.parse import quote

from lxml import html as lxml_html

from bayesbook.locale import catalogue
from bayesbook.publish import desk_files
from bayesbook.publish.files import (
    SERVICE_WORKER,
    as_script,
    book_files,
    fill_slot,
    inline_script,
    read,
    version,
    write,
)


def _needs(page: lxml_html.HtmlElement) -> set[str]:
    addresses = page.xpath("(//@src | //link/@href)[contains(., '?v=')]")
    linked = {address.partition("?")[0].replace("../", "") for address in addresses}
    return linked | {f"_static/{name}.js" for name in page.xpath("//@data-module")}


def _size_in_words(contents: list[bytes]) -> str:
    """As a host that compresses sends it, rounded up."""
    size = sum(len(zlib.compress(content)) for content in contents)
    return str(catalogue("theme")["save"]["size"].format(size=(size // 10_000 + 1) * 10))


def _stamped(html: str, stamp: str, size: str) -> str:
    return fill_slot(fill_slot(html, "edition", stamp), "size", size)


def write_edition(site: Path) -> None:
    paths = {quote(path.relative_to(site).as_posix()): path for path in book_files(site)}
    pages = {name: _stamped(read(p), "", "") for name, p in paths.items() if p.suffix == ".html"}
    contents = {
        name: pages[name].encode() if name in pages else path.read_bytes()
        for name, path in paths.items()
    }
    versions = {name: version(content) for name, content in contents.items()}
    edition = version(json.dumps(versions).encode())
    size = _size_in_words([c for name, c in contents.items() if not desk_files.is_for_desk(name)])
    for name, html in pages.items():
        write(paths[name], _stamped(html, f'<meta name="edition" content="{edition}">', size))
    documents = {name: lxml_html.document_fromstring(html) for name, html in pages.items()}
    description = {
        "id": edition,
        "versions": {name: value for name, value in versions.items() if name not in pages},
        "pages": {name: sorted(_needs(page) & paths.keys()) for name, page in documents.items()},
        "onRequest": desk_files.PREFIX,
    }
    worker = as_script("edition", description) + inline_script("service-worker")
    write(site / SERVICE_WORKER, worker)

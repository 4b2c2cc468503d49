"""Writes the stylesheet and scripts, and links each page to their present versions."""

import json
import shutil
from pathlib import Path

from lxml import html as lxml_html

from bayesbook.paths import BUILT
from bayesbook.publish.desk_files import is_for_desk
from bayesbook.publish.files import (
    FOLDED_CODE,
    NOT_FOUND,
    book_files,
    fill_slot,
    pages,
    read,
    version,
    write,
)
from bayesbook.publish.images import complete_images
from bayesbook.publish.site import Site
from bayesbook.publish.webfonts import fonts_of_page, uncut_fonts, write_fonts
from bayesbook.render.fonts import embedded, faces_for, katex_css

_NAMED_BY_PAGES = (f"{FOLDED_CODE}/", "practice/", "explorer-")
"""The scripts that are loaded only where a page's own markup names them."""


def copy_scripts(site: Path) -> None:
    shutil.copytree(BUILT / "site", site / "_static", dirs_exist_ok=True)


def write_stylesheet(site: Site) -> None:
    fonts = uncut_fonts() if site.is_draft else write_fonts(site.folder, site.cache / "fonts")
    write(site.folder / "_static" / "book.css", fonts + katex_css() + read(BUILT / "theme.css"))


def _head(html: str, root: str, versions: dict[str, str]) -> str:
    def url(name: str) -> str:
        return f"{root}_static/{name}?v={versions[f'_static/{name}']}"

    lazy = {name: v for name, v in versions.items() if not name.endswith((".woff2", ".css"))}
    lazy_json = json.dumps(lazy, separators=(",", ":"))
    preloads = (
        f'<link rel="preload" as="font" crossorigin href="{url(file)}" data-font="{font}">'
        for file, font in fonts_of_page(html).items()
        if f"_static/{file}" in versions
    )
    return (
        f'<link rel="stylesheet" href="{url("book.css")}">'
        f'<script defer fetchpriority="high" src="{url("page.js")}" '
        f"data-versions='{lazy_json}'></script>" + "".join(preloads)
    )


def _with_complete_images(html: str, folder: Path) -> str:
    if "<img" not in html:
        return html
    page = lxml_html.document_fromstring(html)
    complete_images(page, folder)
    return str(lxml_html.tostring(page, encoding="unicode", doctype="<!doctype html>"))


def _may_load(page: Path, html: str, name: str) -> bool:
    """A page lists the version of each file that it may load, and no others."""
    script = name.removeprefix("_static/").removesuffix(".js")
    if script.startswith(_NAMED_BY_PAGES):
        return script in html
    if script.startswith("calculator"):
        return 'data-module="calculator"' in html
    return page.stem == "desk" or not is_for_desk(name)


def link_pages(site: Path) -> None:
    versions = {
        path.relative_to(site).as_posix(): version(path.read_bytes())
        for path in book_files(site)
        if path.is_relative_to(site / "_static")
    }
    for page in pages(site):
        html = _with_complete_images(fill_slot(read(page), "assets", ""), page.parent)
        own = {name: value for name, value in versions.items() if _may_load(page, html, name)}
        root = "../" * (len(page.relative_to(site).parts) - 1)
        write(page, fill_slot(html, "assets", _head(html, root, own)))


def style_not_found_page(site: Path) -> None:
    html = fill_slot(read(site / NOT_FOUND), "styles", "")
    css = embedded(faces_for(html)) + read(BUILT / "theme.css")
    write(site / NOT_FOUND, fill_slot(html, "styles", f"<style>{css}</style>"))

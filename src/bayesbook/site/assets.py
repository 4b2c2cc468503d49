"""Writes the stylesheet and scripts, and links each page to their present versions."""

import json
import shutil
from html import escape
from pathlib import Path

from bayesbook.paths import BUILT
from bayesbook.render.fonts import katex_css
from bayesbook.site.files import book_files, fill_slot, pages, version
from bayesbook.site.webfonts import fonts_of_page, write_fonts


def inline_script(name: str) -> str:
    return (BUILT / "inline" / f"{name}.js").read_text(encoding="utf-8").strip()


def copy_scripts(site: Path) -> None:
    shutil.copytree(BUILT / "site", site / "_static", dirs_exist_ok=True)


def write_stylesheet(site: Path, cache: Path) -> None:
    theme = (BUILT / "theme.css").read_text(encoding="utf-8")
    css = write_fonts(site, cache) + katex_css() + theme
    (site / "_static" / "book.css").write_text(css, encoding="utf-8")


def _head(html: str, root: str, versions: dict[str, str]) -> str:
    def url(name: str) -> str:
        return f"{root}_static/{name}?v={versions[name]}"

    lazy = {name: v for name, v in versions.items() if not name.endswith((".woff2", ".css"))}
    lazy_json = escape(json.dumps(lazy, separators=(",", ":")))
    preloads = (
        f'<link rel="preload" as="font" crossorigin href="{url(font)}">'
        for font in fonts_of_page(html)
    )
    return (
        f'<link rel="stylesheet" href="{url("book.css")}">'
        f'<script defer src="{url("page.js")}" data-versions="{lazy_json}"></script>'
        + "".join(preloads)
    )


def link_pages(site: Path) -> None:
    static = site / "_static"
    versions = {
        path.relative_to(static).as_posix(): version(path.read_bytes())
        for path in book_files(site)
        if path.is_relative_to(static)
    }
    for page in pages(site):
        html = page.read_text(encoding="utf-8")
        root = "../" * (len(page.relative_to(site).parts) - 1)
        page.write_text(fill_slot(html, "assets", _head(html, root, versions)), encoding="utf-8")

"""Prints the whole book with Chromium, which shapes Bengali and keeps it copyable."""

import io
import logging
import tempfile
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Page
from pypdf import PdfReader, PdfWriter
from pypdf.generic import Fit, NameObject

from bayesbook.locale.numerals import bengali_digits
from bayesbook.publish.chromium import HEADLESS_SHELL, chromium
from bayesbook.publish.editions.manuscript import Heading, Manuscript
from bayesbook.publish.editions.pdf_text import join_syllables

_LEAVE_NUMBERED_CONTENTS = """numbers => {
    document.querySelectorAll(".print-page").forEach(page => page.remove());
    document.querySelectorAll("output").forEach((box, at) => box.textContent = numbers[at]);
}"""
_MINUTES = 60_000

# pypdf remarks that its copy of a Chromium file has a few more objects than the original.
logging.getLogger("pypdf").setLevel(logging.ERROR)


def _print(page: Page) -> PdfReader:
    return PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True, print_background=True)))


def _places(pdf: PdfReader, headings: Sequence[Heading]) -> list[tuple[int, float]]:
    """The page and height of each heading, from the targets of the contents' links."""
    targets = pdf.named_destinations
    found = [targets[f"/{heading.anchor}"] for heading in headings]
    return [(pdf.get_destination_page_number(at) or 0, float(at.top or 0)) for at in found]


def _finished(pdf: PdfReader, front: PdfReader, headings: Sequence[Heading]) -> bytes:
    writer = PdfWriter(clone_from=pdf)
    # Only the ink is replaced, so that the contents keep their links.
    for sheet, numbered in zip(writer.pages, front.pages, strict=False):
        for part in map(NameObject, ("/Contents", "/Resources")):
            sheet[part] = numbered.raw_get(part).clone(writer)
    for sheet in writer.pages:
        join_syllables(sheet)
    chapter = None
    for heading, (page, top) in zip(headings, _places(pdf, headings), strict=True):
        parent = chapter if heading.level > 1 else None
        bookmark = writer.add_outline_item(
            title=heading.text, page_number=page, parent=parent, fit=Fit.xyz(top=top), is_open=False
        )
        chapter = parent or bookmark
    writer.page_mode = "/UseOutlines"
    output = io.BytesIO()
    writer.write(output)
    return output.getvalue()


def print_book(manuscript: Manuscript) -> bytes:
    # The browser closes first, since Windows cannot remove a file that is open.
    temporary = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    with temporary as folder, chromium(HEADLESS_SHELL) as browser:
        source = Path(folder, "book.html")
        source.write_text(manuscript.html, encoding="utf-8")
        page = browser.new_page(offline=True)
        page.emulate_media(media="print")
        page.goto(source.as_uri(), timeout=5 * _MINUTES)
        page.evaluate("document.fonts.ready")
        book = _print(page)
        # Chromium has no target-counter(), so the contents are printed again with their numbers.
        numbers = [bengali_digits(index + 1) for index, _ in _places(book, manuscript.headings)]
        page.evaluate(_LEAVE_NUMBERED_CONTENTS, numbers)
        return _finished(book, _print(page), manuscript.headings)

"""Sections 1 to 6, 8 and 9 say what each part is for."""

import re

import lxml.html
import pytest

NUMBERED = re.compile(r"[১-৬৮৯]\.[০-৯]+\s")


@pytest.fixture(scope="module")
def pages(site):
    found = sorted(site.glob("chapters/0[1-689]-*.html"))
    assert len(found) >= 7
    return found


def _faults(heading):
    title, section = heading.text_content(), heading.getparent()
    first = heading.getnext()
    if "opening" not in first.classes or "?" not in first.text_content():
        yield f"{title} does not open with its question"
    prose = section.xpath(".//p[not(ancestor::details[contains(@class, 'how')])]")
    if "remember" not in prose[-1].classes:
        yield f"{title} does not close with a line to remember"


def test_a_numbered_section_opens_with_a_question_and_closes_with_a_line(pages):
    headings = [
        heading
        for path in pages
        for heading in lxml.html.fromstring(path.read_text("utf-8")).xpath("//main//h2|//main//h3")
        if NUMBERED.match(heading.text_content())
    ]
    assert len(headings) > 30
    faults = [fault for heading in headings for fault in _faults(heading)]
    assert not faults, "\n".join(faults)

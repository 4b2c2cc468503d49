"""Cuts a built page into its sections, as plain text for the search."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import lxml.html


class Section(NamedTuple):
    anchor: str
    title: str
    parent: str
    """The title of the section that holds it."""
    text: str


def _has_class(*names: str) -> str:
    return " or ".join(f"contains(concat(' ', @class, ' '), ' {name} ')" for name in names)


# Controls, pictures, and the second copy of each formula.
_NOT_PROSE = (
    ".//svg | .//button | .//script | .//style | .//template | .//annotation | .//form"
    f" | .//*[@hidden or @aria-hidden='true' or {_has_class('headerlink', 'needs-js', 'legend')}]"
    f" | .//div[{_has_class('math')}]"
)
_BLOCKS = ("p", "li", "td", "th", "div", "dt", "dd", "summary", "label", "figcaption", "pre")


def _words(element: Any) -> str:
    # Invisible operators and joiners come from MathML and from line-break control.
    return " ".join(re.sub("[\u2060-\u2064\u200b]", "", element.text_content()).split())


def _flatten_formulas(main: Any) -> None:
    """Without these signs, a half would read as 12 and a square as x2."""
    for formula in main.iter("mfrac", "msup"):
        for part in formula:
            if len(part) > 1 and part.tag == "mrow":
                part.text, part.tail = "(", ")"
        sign = "^" if formula.tag == "msup" else "/"
        if formula.get("linethickness") == "0px":
            sign = ", "  # A binomial coefficient.
        if formula[1].text_content() != "′":
            formula[0].tail = (formula[0].tail or "") + sign


def read_sections(html: str) -> Iterator[Section]:
    """Innermost first. A glossary entry counts as a section."""
    main = lxml.html.fromstring(html).find(".//main")
    for element in main.xpath(_NOT_PROSE):
        element.drop_tree()
    _flatten_formulas(main)
    for block in main.iter(*_BLOCKS):
        block.tail = f" {block.tail or ''}"
    titles = {
        section: _words(section.xpath("(h1|h2|h3|h4|h5|h6)")[0])
        for section in main.xpath(".//section[@id][h1|h2|h3|h4|h5|h6]")
    }
    for term in main.xpath(".//dt[starts-with(@id, 'term-')]"):
        meaning = term.getnext()
        yield Section(term.get("id"), _words(term), next(iter(titles.values())), _words(meaning))
        meaning.drop_tree()
        term.drop_tree()
    for section, title in reversed(titles.items()):
        parent = titles.get(section.getparent(), "")
        section.xpath("(h1|h2|h3|h4|h5|h6)")[0].drop_tree()
        yield Section(section.get("id"), title, parent, _words(section))
        section.drop_tree()

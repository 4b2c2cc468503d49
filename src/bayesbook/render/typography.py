"""Keeps a suffix or stop with its word or formula, and an interval whole, adding no character."""

import re

from lxml.html import Element, HtmlElement

_LETTERS = "\u0980-\u09e5\u09f0\u09f1\u200c\u200d"
_SUFFIX = f"-[{_LETTERS}]+"
_INTERVAL = rf"\[[-−0-9.%]+, [-−0-9.%]+\](?:{_SUFFIX})?"
# A Bengali compound such as পূর্ব-বণ্টন may break at its hyphen; an ending such as -এর may not.
_SUFFIXED_WORD = re.compile(
    rf"{_INTERVAL}|"
    rf"(?:^|[^\s\-–—/{_LETTERS}]{{1,24}}){_SUFFIX}|-(?:এ|এর|র|য়|কে|তে|টি|টা|ই|ও)(?![{_LETTERS}])"
)
_TRAILING = re.compile(rf"(?:{_SUFFIX}|[।,.;:?!)\]”’%—]|টি|টা)+")
_LEADING = re.compile(r"[(\[“‘]+$")
_VERBATIM = frozenset(
    ("code", "pre", "script", "style", "textarea", "select", "svg", "math", "output", "button")
)


def _joined(text: str | None, tail: str | None = None) -> HtmlElement:
    span = Element("span", {"class": "joined"})
    span.text, span.tail = text, tail
    return span


def _split(text: str | None) -> tuple[str | None, list[HtmlElement]]:
    """The text before the first suffixed word, and a span for each."""
    found = list(_SUFFIXED_WORD.finditer(text or ""))
    if not text or not found:
        return text, []
    ends = [match.start() for match in found[1:]] + [len(text)]
    spans = [_joined(m[0], text[m.end() : end]) for m, end in zip(found, ends, strict=True)]
    return text[: found[0].start()], spans


def _is_formula(element: HtmlElement) -> bool:
    return element.tag == "span" and not {"math", "katex"}.isdisjoint(element.classes)


def _join_to_neighbours(box: HtmlElement) -> None:
    """Browsers break on either side of an inline box, whatever stands next to it."""
    parent, previous = box.getparent(), box.getprevious()
    before = (parent.text if previous is None else previous.tail) or ""
    after = box.tail or ""
    leading, trailing = _LEADING.search(before), _TRAILING.match(after)
    if not leading and not trailing:
        return
    start, end = leading.start() if leading else len(before), trailing.end() if trailing else 0
    if previous is None:
        parent.text = before[:start]
    else:
        previous.tail = before[:start]
    span = _joined(before[start:], after[end:])
    box.tail = None
    parent.replace(box, span)
    span.append(box)
    box.tail = after[:end]
    for piece in box.find_class("katex-base")[1:]:
        piece.addprevious(Element("span", {"class": "may-break"}))


def _ends_in_box(element: HtmlElement) -> bool:
    if _is_formula(element) or element.tag == "button":
        return True
    wraps = element.tag in ("a", "strong", "em", "span") and len(element) and not element[-1].tail
    return bool(wraps) and len(element) == 1 and not element.text and _ends_in_box(element[-1])


def join_suffixes(element: HtmlElement) -> None:
    if not isinstance(element.tag, str) or element.tag in _VERBATIM or _is_formula(element):
        return
    if element.get("class") == "katex-display":
        return
    for child in list(element):
        join_suffixes(child)
        if _ends_in_box(child):
            _join_to_neighbours(child)
    for child in list(element):
        child.tail, spans = _split(child.tail)
        position = element.index(child) + 1
        element[position:position] = spans
    element.text, spans = _split(element.text)
    element[0:0] = spans

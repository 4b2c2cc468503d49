"""Self-contained pages, each holding only the glyphs and styles that pages of its kind use."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

import lxml.html
from markupsafe import Markup, escape

from bayesbook.classroom.documents import render
from bayesbook.render import fonts

Item = TypeVar("Item")

_USERS_TEXT = re.compile(rb"<bdi>.*?</bdi>")
_BOLD = "//h1 | //h2 | //th | //strong | //em | //*[contains(@class, 'bf')]"
_RULE = re.compile(r"([^{}]+)(\{[^{}]*\})")
_CLASS = re.compile(r"(?<!:not\()\.([\w-]+)")


def varied(items: Iterable[Item], text: Callable[[Item], str]) -> Iterator[Item]:
    """Enough of the items to show every line that any of them has, numbers and names apart."""
    seen: set[bytes] = set()
    for item in items:
        wording = _USERS_TEXT.sub(b"", text(item).encode()).translate(None, b"0123456789")
        if not (lines := set(wording.splitlines())) <= seen:
            seen |= lines
            yield item


def _rules_for(classes: set[str], css: str) -> str:
    return "".join(
        f"{','.join(used)}{declarations}"
        for selectors, declarations in _RULE.findall(css)
        if (used := [each for each in selectors.split(",") if set(_CLASS.findall(each)) <= classes])
    )


def _css(html: str) -> str:
    page = lxml.html.document_fromstring(html)
    classes = set(" ".join(page.xpath("//@class")).split())
    for unseen in page.xpath("//math"):
        unseen.drop_tree()
    bold = " ".join(element.text_content() for element in page.xpath(_BOLD))
    faces = (
        fonts.text_face(page.text_content(), 400),
        fonts.text_face(bold, 700),
        *fonts.maths_faces(html),
    )
    return fonts.embedded(faces) + _rules_for(classes, fonts.katex_css())


class Stationery:
    """Subsetting fonts is slow, so it is done once for pages that look like the `specimens`."""

    def __init__(self, specimens: Iterable[str], users_text: Iterable[str] = ()) -> None:
        css = _css(f"{''.join(specimens)}<p>{escape(' '.join(users_text))}</p>")
        head = render("head.html", css=Markup(css), font_stack=Markup(fonts.FONT_STACK))
        self._head = head.encode()

    def write(self, path: Path, title: str, bodies: Iterable[str]) -> None:
        with path.open("wb") as file:
            file.write(self._head)
            file.write(f"\n<title>{escape(title)}</title>\n</head>\n<body>\n".encode())
            file.writelines(body.encode() for body in bodies)
            file.write(b"\n</body>\n</html>\n")

"""Turns templates and exercise text into HTML, for pages outside the book."""

import base64
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Protocol, TypeVar

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from bayesbook.classroom import times
from bayesbook.classroom.record.assignment import column, written
from bayesbook.classroom.text import plain_number
from bayesbook.locale import catalogue, numerals
from bayesbook.messages import RefusalError, shortened
from bayesbook.paths import book_root
from bayesbook.questions.judging import asks, explanation, kind, numbers_in
from bayesbook.render import markdown
from bayesbook.render.javascript import ScriptError
from bayesbook.render.markdown import without_links

Item = TypeVar("Item")
Output = tuple[str, Iterable[bytes]]
"""A file's name within the folder, and its content in pieces."""
TITLES: dict[str, str] = catalogue("classroom")["titles"]


def _katex(tex: str, display: bool) -> str:
    try:
        return markdown.katex(tex, display)
    except ScriptError as error:
        why = str(error).split("error: ")[-1]
        raise RefusalError("cannot_typeset", tex=shortened(tex), why=why) from error


class Progress(Protocol):
    def __call__(self, items: Sequence[Item], task: str, /) -> Iterable[Item]:
        """`task` is the key of a message."""


def quietly(items: Sequence[Item], _task: str, /) -> Iterable[Item]:
    return items


def varied(items: Iterable[Item], text: Callable[[Item], str]) -> Iterator[Item]:
    """Enough of the items to show each tag and text in any, numbers and users' text apart."""
    seen: set[bytes] = set()
    for item in items:
        new = set(text(item).encode().translate(None, b"0123456789").split(b"<")) - seen
        if not all(piece.startswith(b"bdi>") for piece in new):
            seen |= new
            yield item


@lru_cache(32)
def figures_in(statement: str) -> list[dict[str, str]]:
    """The book's figures that it refers to, each with its picture in base64."""
    known = catalogue("classroom")["figures"]
    labels = dict.fromkeys(re.findall(r"\]\(#(fig-[0-9]+)\)", statement))
    return [
        figure | {"png": base64.b64encode((book_root() / figure["file"]).read_bytes()).decode()}
        for figure in filter(None, map(known.get, labels))
    ]


@cache
def templates(join_suffixes: Callable[[str], str]) -> Environment:
    def block(text: str) -> Markup:
        return Markup(join_suffixes(markdown.to_html(without_links(text), _katex)))

    def inline(text: str) -> Markup:
        return Markup(markdown.to_inline_html(without_links(text), _katex))

    made = Environment(
        loader=PackageLoader("bayesbook.classroom.writing"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.filters.update(
        block=lru_cache(512)(block),
        inline=lru_cache(2048)(inline),
        bn=numerals.bengali_digits,
        fixed=numerals.fixed,
        number=plain_number,
        shortened=shortened,
        time=times.shown,
    )
    functions = (column, written, figures_in, asks, explanation, kind, numbers_in)
    made.globals.update({each.__name__: each for each in functions}, words=catalogue("classroom"))
    return made


@dataclass(frozen=True)
class Renderer:
    """Is handed all that needs a terminal or a compiled library."""

    styles_for: Callable[[str], str]
    progress: Progress = quietly
    join_suffixes: Callable[[str], str] = str

    def render(self, template: str, **context: object) -> str:
        return templates(self.join_suffixes).get_template(template).render(context)

    def pages_like(
        self, specimens: Iterable[str], users_text: Iterable[str] = (), extra_css: str = ""
    ) -> Callable[[str, Iterable[str]], Iterator[bytes]]:
        """Cutting fonts is slow, so it is done once for pages that look like the `specimens`."""
        css = self.styles_for(f"{''.join(specimens)}<p>{escape(' '.join(users_text))}</p>")
        head = self.render("head.html", css=Markup(css), extra_css=extra_css).encode()

        def page(title: str, bodies: Iterable[str]) -> Iterator[bytes]:
            yield head + f"\n<title>{escape(title)}</title>\n</head>\n<body>\n".encode()
            yield from (body.encode() for body in bodies)
            yield b"\n</body>\n</html>\n"

        return page

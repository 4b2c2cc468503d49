"""Self-contained HTML pages: a template's body, with styles and fonts inside."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from bayesbook import numerals
from bayesbook.classroom import typesetting
from bayesbook.classroom.assignment import column
from bayesbook.classroom.text import shortened
from bayesbook.render.fonts import embedded_css
from bayesbook.strings import catalogue

Item = TypeVar("Item")

_DIGITS = re.compile(r"[0-9]+")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("bayesbook.classroom"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        block=lambda text: Markup(typesetting.block(text)),
        inline=lambda text: Markup(typesetting.inline(text)),
        bn=numerals.bengali_digits,
        fixed=numerals.fixed,
        exact=numerals.exact,
        shortened=shortened,
    )
    environment.globals.update(
        column=column,
        reasons=catalogue("answers")["reasons"] | catalogue("classroom")["reasons"],
    )
    return environment


def render(template: str, **context: object) -> str:
    return _environment().get_template(template).render(context)


def with_new_words(items: Iterable[Item], text: Callable[[Item], str]) -> Iterator[Item]:
    """Enough of the items to show every word and TeX command that any of them has."""
    seen: set[str] = set()
    for item in items:
        words = set(_DIGITS.sub("", text(item)).split())
        if not words <= seen:
            seen |= words
            yield item


class Stationery:
    """Subsetting fonts is slow, so it is done once for pages that look like the `specimens`."""

    def __init__(self, specimens: Iterable[str], names: Sequence[str] = ()) -> None:
        digits = "0123456789 " + numerals.bengali_digits("0123456789")
        extras = f"<p>{digits} {escape(' '.join(names))}</p><strong>{digits}</strong>"
        css = Markup(embedded_css("".join(specimens) + extras))
        self._head = render("head.html", fonts=css).encode()

    def write(self, path: Path, title: str, bodies: Iterable[str]) -> None:
        with path.open("wb") as file:
            file.write(self._head)
            file.write(f"\n<title>{escape(title)}</title>\n</head>\n<body>\n".encode())
            file.writelines(body.encode() for body in bodies)
            file.write(b"\n</body>\n</html>\n")

"""Exercise text to HTML, for pages outside the book."""

import lxml.html

from bayesbook.classroom.layouts import reusing_layout
from bayesbook.render import markdown
from bayesbook.render.markdown import without_links
from bayesbook.render.typography import join_suffixes

_displayed = reusing_layout(lambda tex: markdown.katex(tex, True))
_in_line = reusing_layout(lambda tex: markdown.katex(tex, False))


def _katex(tex: str, display: bool) -> str:
    return _displayed(tex) if display else _in_line(tex)


def with_suffixes_joined(html: str) -> str:
    root = lxml.html.fragment_fromstring(html, create_parent="div")
    join_suffixes(root)
    return str(lxml.html.tostring(root, encoding="unicode"))


block = reusing_layout(
    lambda text: with_suffixes_joined(markdown.to_html(without_links(text), _katex))
)
inline = reusing_layout(lambda text: markdown.to_inline_html(without_links(text), _katex))

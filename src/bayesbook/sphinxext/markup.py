"""A doctree node for any HTML element, so that directives need no visitors of their own."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.writers.html5 import HTML5Translator


class Tag(nodes.General, nodes.TextElement):
    """A text element, because Sphinx writes links only inside one."""


def tag(name: str, *children: nodes.Node, classes: str = "", **attributes: str) -> Tag:
    """Underscores in an attribute's name become hyphens: `data_module="x"`."""
    html = {key.replace("_", "-"): value for key, value in attributes.items()}
    return Tag("", "", *children, tag=name, html=html, classes=classes.split())


def raw_html(html: str) -> nodes.raw:
    return nodes.raw("", html, format="html")


def _open(writer: HTML5Translator, node: Tag) -> None:
    attributes: dict[str, Any] = node["html"]
    writer.body.append(writer.starttag(node, node["tag"], "", **attributes))


def _close(writer: HTML5Translator, node: Tag) -> None:
    writer.body.append(f"</{node['tag']}>")


def setup(app: Sphinx) -> None:
    app.add_node(Tag, html=(_open, _close))

"""Registers the theme, and gives its templates what they need."""

import json
from collections.abc import Iterator
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from bayesbook.locale import catalogue
from bayesbook.locale.numerals import bengali_digits
from bayesbook.paths import BUILT, PACKAGE
from bayesbook.publish.files import inline_script
from bayesbook.publish.postprocess import postprocess
from bayesbook.sphinxext.frame.outline import in_reading_order, outline
from bayesbook.sphinxext.frame.sharing import book_address, description, report_link

OWN_PAGES = ("search", "licences", "404")


def uses_our_theme(app: Sphinx) -> bool:
    """The benchmark builds the same pages on the stock theme."""
    return app.builder.format == "html" and app.config.html_theme == "bayesbook"


def _drop_stock_search(app: Sphinx) -> None:
    if uses_our_theme(app) and isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False


def _own_pages(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    if not uses_our_theme(app):
        return
    words = catalogue("theme")
    licences = json.loads((BUILT / "licences.json").read_bytes())
    search = catalogue("search")
    yield "search", {"title": search["title"], "search": search}, "search.html"
    yield "licences", {"title": words["licences"]["title"], "licences": licences}, "licences.html"
    base_url = app.config.html_baseurl
    yield "404", {"base_url": base_url and base_url.rstrip("/") + "/"}, "404.html"


def _add_context(
    app: Sphinx, name: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    if not uses_our_theme(app):
        return
    titles, routes = app.env.titles, outline(app.env)
    order = [None, *in_reading_order(routes), None]
    for before, page, after in zip(order, order[1:], order[2:], strict=False):
        if page and page.name == name:
            context.update(previous_page=before, this_page=page, next_page=after)
    context.update(
        words=catalogue("theme"),
        outline=routes,
        address=book_address(app.config),
        report_link=report_link(app.config, name),
        bengali_digits=bengali_digits,
        book_title=titles[app.config.root_doc].astext(),
        plain_title=titles[name].astext() if name in titles else context.get("title", ""),
        inline_script=inline_script,
    )
    if context.get("body"):
        context["body"] = postprocess(context["body"])
        context["description"] = description(context["body"])


def setup(app: Sphinx) -> None:
    app.add_html_theme("bayesbook", str(PACKAGE / "theme"))
    app.connect("builder-inited", _drop_stock_search)
    app.connect("html-collect-pages", _own_pages)
    # Late, so that it sees what other modules add to the body.
    app.connect("html-page-context", _add_context, priority=800)

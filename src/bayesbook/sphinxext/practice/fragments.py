"""HTML for one page from the templates beside this file and from the exercises' Markdown."""

import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

import jinja2
from docutils import nodes
from markupsafe import Markup
from sphinx.application import Sphinx
from sphinx.highlighting import PygmentsBridge
from sphinx.util import logging

from bayesbook.locale import catalogue
from bayesbook.locale.numerals import bengali_digits
from bayesbook.questions.judging import asks, rules, working_rules
from bayesbook.render.javascript import ScriptError
from bayesbook.render.markdown import to_html, to_inline_html
from bayesbook.sphinxext.building.content import book_of

logger = logging.getLogger(__name__)


class Fragments:
    def __init__(self, app: Sphinx, docname: str) -> None:
        self.app = app
        self.docname = docname
        self.bank = book_of(app).exercises

    def href(self, label: str) -> str:
        labels = self.app.env.domaindata["std"]["anonlabels"]
        if label not in labels:
            texts = book_of(self.app).text_files
            named = [str(path) for path in texts if label.encode() in path.read_bytes()]
            message = "no page has #%s, which is named in %s"
            logger.warning(message, label, ", ".join(named) or "it", location=(self.docname, None))
            return f"#{label}"
        docname, anchor = labels[label]
        return f"{self.app.builder.get_relative_uri(self.docname, docname)}#{anchor}"

    def block(self, text: str) -> Markup:
        return self._linked(to_html(text))

    def inline(self, text: str) -> Markup:
        return self._linked(to_inline_html(text))

    def listing(self, code: str) -> Markup:
        return Markup(PygmentsBridge().highlight_block(code, "python"))

    def macros(self, template: str, **variables: object) -> Any:
        return self.templates.get_template(template).make_module(variables)

    @cached_property
    def templates(self) -> jinja2.Environment:
        environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
            autoescape=True,
            trim_blocks=True,
            undefined=jinja2.StrictUndefined,
        )
        environment.globals["text"] = catalogue("answers") | catalogue("progress")
        environment.globals["formulas"] = catalogue("formulas")
        environment.filters.update(asks=asks, rules=rules, working_rules=working_rules)
        environment.filters.update(
            block=self.block, inline=self.inline, listing=self.listing, bn=bengali_digits
        )
        return environment

    def _linked(self, html: str) -> Markup:
        return Markup(re.sub(r'(?<=<a href=")#([^"]+)', lambda link: self.href(link[1]), html))


def fill_in(
    app: Sphinx,
    placeholder: type[nodes.Element],
    render: Callable[[nodes.Element, Fragments], nodes.Node],
) -> None:
    """Has `render` replace each such node, once every page's labels and quick checks are known."""

    def replace_all(app: Sphinx, doctree: nodes.document, docname: str) -> None:
        fragments = Fragments(app, docname)
        for pending in list(doctree.findall(placeholder)):
            try:
                pending.replace_self(render(pending, fragments))
            except ScriptError as error:
                logger.warning("formula does not parse: %s", error, location=pending)
                pending.replace_self([])

    app.connect("doctree-resolved", replace_all)

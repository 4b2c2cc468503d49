"""Keeps each worked solution out of sight until its own address is asked for.

The stylesheet does the hiding, by `:target`, so it needs no script and Back restores it.
"""

import re

from docutils import nodes
from sphinx.application import Sphinx

from bayesbook.locale import catalogue
from bayesbook.sphinxext.text.markup import raw_html

_LABEL = re.compile(r"sol-\d+")
_SHOW_ALL = '<p id="all-solutions" class="reveal-all"><a href="#all-solutions">{show_all}</a></p>'
_SHOW_ONE = '<p class="reveal"><a href="#{label}">{show}</a></p>'


def _add_links(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    words = catalogue("progress")["solutions"]
    solutions = [
        each for each in doctree.findall(nodes.section) if _LABEL.fullmatch(each["ids"][0])
    ]
    for section in solutions:
        section.insert(1, raw_html(_SHOW_ONE.format(label=section["ids"][0], **words)))
    if solutions:
        page = solutions[0].parent
        page.insert(page.index(solutions[0]), raw_html(_SHOW_ALL.format(**words)))


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", _add_links)

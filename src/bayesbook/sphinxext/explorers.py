"""`{explorer} NAME`: its first paragraph is the question to predict, the rest what to notice."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from bayesbook.sphinxext.markup import tag


class Explorer(SphinxDirective):
    has_content = True
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        return [tag("div", *self.parse_content_to_nodes(), data_explorer=self.arguments[0])]


def setup(app: Sphinx) -> None:
    app.add_directive("explorer", Explorer)

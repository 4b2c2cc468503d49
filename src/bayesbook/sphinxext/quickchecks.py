"""`{quickcheck} ID`: a question, then a list of options marked `[x]` or `[ ]`, each explained."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from bayesbook.sphinxext.markup import tag


class QuickCheck(SphinxDirective):
    has_content = True
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        return [tag("div", *self.parse_content_to_nodes(), classes="quickcheck")]


def setup(app: Sphinx) -> None:
    app.add_directive("quickcheck", QuickCheck)

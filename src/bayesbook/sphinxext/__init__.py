"""The book's Sphinx extension. Each module wires its own part in a `setup()`."""

import gc

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from bayesbook.sphinxext.building import (
    content,
    execution,
    finishing,
    incremental,
    rewriting,
    sources,
    strict,
    wrapper,
)
from bayesbook.sphinxext.frame import downloads, reading_time, sharing, theme
from bayesbook.sphinxext.interactive import apps, explorers, folded, live
from bayesbook.sphinxext.practice import answers, progress, quickchecks, revision, solutions
from bayesbook.sphinxext.text import boxes, labels, markup, maths, plots, published_values, terms


def setup(app: Sphinx) -> ExtensionMetadata:
    gc.freeze()  # The libraries stay to the end, so the collector need not search them again.
    gc.set_threshold(100_000)  # Doctrees are millions of small objects.
    building = (strict, wrapper, content, incremental, sources, execution)
    text = (labels, published_values, markup, maths, boxes, plots, terms)
    interactive = (explorers, live, folded, apps)
    practice = (answers, quickchecks, progress, revision, solutions)
    site = (theme, reading_time, sharing, rewriting, finishing, downloads)
    for module in (*building, *text, *interactive, *practice, *site):
        module.setup(app)
    return {"parallel_read_safe": False, "parallel_write_safe": False}

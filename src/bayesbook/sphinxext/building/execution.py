"""Gives myst-nb the outputs of the open cells through its cache, so that it starts no kernel."""

from collections.abc import Sequence

from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn
from myst_nb.core.read import read_myst_markdown_notebook
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.config import Config

from bayesbook.publish.cells import Result


def _place_cache(app: Sphinx, config: Config) -> None:
    config.nb_execution_cache_path = str(app.doctreedir / "executed")
    try:
        str(app.srcdir).encode()
    except UnicodeEncodeError:
        # The cache stores each page's path, which a Bengali folder in an ASCII locale would break.
        config.nb_execution_mode = "force"


def code_of(text: str) -> NotebookNode:
    """The page as a notebook of its code cells alone."""
    notebook: NotebookNode = read_myst_markdown_notebook(text)
    notebook.cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    return notebook


def hand_over(app: Sphinx, docname: str, text: str, results: Sequence[Result]) -> None:
    if not results:
        return
    notebook = code_of(text)
    notebook.metadata.language_info = {"name": "python"}  # As a kernel would have said.
    for cell, result in zip(notebook.cells, results, strict=False):
        cell.outputs = result.outputs
    bundle = CacheBundleIn(notebook, docname)
    cache = get_cache(app.config.nb_execution_cache_path)
    cache.cache_notebook_bundle(bundle, check_validity=False, overwrite=True)


def setup(app: Sphinx) -> None:
    app.connect("config-inited", _place_cache)

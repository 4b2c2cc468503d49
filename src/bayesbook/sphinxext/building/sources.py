"""Runs each page's code and fills in its numbers, as Sphinx reads it."""

import re
from fnmatch import fnmatchcase

from sphinx.application import Sphinx

from bayesbook.publish.cells import Cell, CellError, run_cells
from bayesbook.publish.notebook_page import NotebookPage, PageError, template_line
from bayesbook.sphinxext.building.content import book_of
from bayesbook.sphinxext.building.execution import code_of, hand_over
from bayesbook.sphinxext.building.strict import report_of
from bayesbook.sphinxext.interactive.folded import remember_run

_LABEL = re.compile(r"^\((.+)\)=$", re.MULTILINE)


def _fill_template(app: Sphinx, source: str) -> str:
    try:
        return book_of(app).fill_page(source)
    except Exception as error:
        raise PageError(template_line(error), f"cannot fill in the page: {error!r}") from error


def _run_template(app: Sphinx, docname: str, text: str) -> bool:
    """The cells that it has brought in, such as the exercises'. Tells whether any have run."""
    cells = tuple(Cell(cell.source, is_folded=False) for cell in code_of(text).cells)
    try:
        hand_over(app, docname, text, run_cells(cells).results)
    except CellError as error:
        code = cells[error.place].code
        *_, label = (docname, *_LABEL.findall(text.partition(code)[0]))
        line = code.split("\n")[error.line - 1].strip()
        report_of(app).fault(f"the code of {label} failed at `{line}`: {error}", docname)
        return False
    return bool(cells)


def _fill_notebook(app: Sphinx, docname: str, source: str) -> str:
    page = NotebookPage(source)
    text, results = page.fill(book_of(app).quoted), page.run().results
    remember_run(app.env, page.cells, results)
    shown = [result for cell, result in zip(page.cells, results, strict=True) if not cell.is_folded]
    hand_over(app, docname, text, shown)
    return text


def _fill(app: Sphinx, docname: str, source: list[str]) -> None:
    text, has_code = source[0], False
    try:
        if any(fnmatchcase(docname, pattern) for pattern in book_of(app).templates):
            text = _fill_template(app, text)
            has_code = _run_template(app, docname, text)
        else:
            text = _fill_notebook(app, docname, text)
            has_code = "{code-cell}" in text
    except PageError as error:
        report_of(app).give_up(str(error), docname, error.line)
    if text.startswith("---\n") and not has_code:
        # A kernel takes seconds to start, even for a notebook with nothing to run.
        text = text.replace("---\n", '---\nmystnb: {execution_mode: "off"}\n', 1)
    source[0] = text


def setup(app: Sphinx) -> None:
    app.connect("source-read", _fill)

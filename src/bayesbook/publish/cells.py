"""Runs a page's code cells. They run in this process, since a kernel takes seconds to start."""

import ast
import base64
import contextlib
import copy
import io
import sys
import tempfile
import traceback
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from nbformat import NotebookNode
from nbformat.v4 import new_output

from bayesbook.render.charts import Chart

_FILE = "<cell>"


@dataclass(frozen=True)
class Cell:
    code: str
    is_folded: bool
    printed: frozenset[str] = frozenset()
    """The variables that the text prints, between this cell and the next."""
    was_open: bool = False
    """It is folded now, but readers have stored edits of it as its heading's first open cell."""


@dataclass(frozen=True)
class Result:
    outputs: list[NotebookNode]
    variables: dict[str, object]
    """Those in `Cell.printed`, as the cell left them."""
    draws: bool
    chart: Chart | None
    """The site's form of a folded cell's plot."""


@dataclass(frozen=True)
class Run:
    results: list[Result]
    variables: dict[str, object]
    """All of them, after the last cell."""


class CellError(Exception):
    def __init__(self, place: int, error: BaseException) -> None:
        super().__init__(f"{type(error).__name__}: {error}")
        frames = traceback.extract_tb(error.__traceback__)
        lines = (frame.lineno for frame in frames if frame.filename == _FILE)
        self.place = place
        self.line: int = next(lines, getattr(error, "lineno", None)) or 1


@contextlib.contextmanager
def _isolated(cells: tuple[Cell, ...]) -> Iterator[None]:
    """Keeps one page's files and settings from the next."""
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        stack.enter_context(contextlib.chdir(folder))
        stack.enter_context(np.printoptions())
        stack.enter_context(np.errstate())
        if any("matplotlib" in cell.code for cell in cells):
            # Before any cell, since a first import may announce the font cache on stderr.
            from matplotlib import pyplot

            pyplot.switch_backend("agg")
            stack.enter_context(pyplot.rc_context({"figure.figsize": (6, 4)}))
            stack.callback(pyplot.close, "all")
        yield


def _execute(code: str, variables: dict[str, object]) -> str:
    """Gives what the code prints, and then its last value, as a notebook would."""
    tree = ast.parse(code, _FILE)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    with (
        contextlib.redirect_stdout(io.StringIO()) as printed,
        contextlib.redirect_stderr(io.StringIO()) as complaints,
        warnings.catch_warnings(),
    ):
        warnings.simplefilter("error")
        warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
        exec(compile(tree, _FILE, "exec"), variables)
        if isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), _FILE, "eval"), variables)
            if value is not None:
                print(repr(value))
    if complaints.getvalue():
        raise RuntimeError(f"the cell wrote to stderr: {complaints.getvalue()}")
    return printed.getvalue()


def _take_figures() -> list[Any]:
    pyplot = sys.modules.get("matplotlib.pyplot")
    if pyplot is None:
        return []
    figures = [pyplot.figure(number) for number in pyplot.get_fignums()]
    pyplot.close("all")
    return figures


def _picture(figure: Any, is_folded: bool) -> Any:
    png = io.BytesIO()
    # Cropping draws the figure twice, which only a picture on the site is worth.
    figure.savefig(png, format="png", dpi=100, bbox_inches=None if is_folded else "tight")
    return new_output("display_data", {"image/png": base64.b64encode(png.getvalue()).decode()})


def _names(code: str) -> tuple[set[str], set[str]]:
    """Those that the code reads, and those that it binds."""
    read, bound = set[str](), set[str]()
    for node in ast.walk(ast.parse(code, _FILE)):
        match node:
            case ast.Name(id=name, ctx=ast.Load()):
                read.add(name)
            case ast.Name(id=name) | ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                bound.add(name)
            case ast.arg(arg=name):
                bound.add(name)
            case ast.alias(name=name, asname=alias):
                bound.add(alias or name.partition(".")[0])
    return read, bound


def _run_cell(cell: Cell, variables: dict[str, object], shown: set[str]) -> Result:
    """`shown` gathers the names that the open cells bind."""
    read, bound = _names(cell.code)
    if not cell.is_folded:
        shown |= bound
        if borrowed := sorted((read & variables.keys()) - shown):
            raise NameError(f"an open cell runs without the folded ones: define {borrowed} in it")
    printed = _execute(cell.code, variables)
    figures, chart = _take_figures(), None
    if figures and cell.is_folded:
        from bayesbook.render.from_matplotlib import read_figure

        if len(figures) > 1:
            raise ValueError("a folded cell draws one plot")
        chart = read_figure(figures[0])
        # The site runs later cells without this one, to spare the download of matplotlib.
        for name in bound:
            variables.pop(name, None)
    outputs = [new_output("stream", text=printed)] if printed else []
    outputs += [_picture(figure, cell.is_folded) for figure in figures]
    # Copied, because a later cell may change an array or a list in place.
    kept = {
        name: copy.deepcopy(value) if isinstance(value, list | dict | np.ndarray) else value
        for name, value in variables.items()
        if name in cell.printed
    }
    return Result(outputs, kept, bool(figures), chart)


@lru_cache(maxsize=32)
def run_cells(cells: tuple[Cell, ...]) -> Run:
    """Remembered, so that an edit of the prose alone runs nothing."""
    variables: dict[str, object] = {"__name__": "__main__"}
    results, shown = [], set[str]()
    with _isolated(cells):
        for place, cell in enumerate(cells):
            try:
                results.append(_run_cell(cell, variables, shown))
            except (Exception, SystemExit) as error:
                raise CellError(place, error) from error
    return Run(results, variables)

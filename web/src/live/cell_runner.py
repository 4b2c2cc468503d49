"""Runs a reader's cells inside Pyodide, as a notebook would."""

import ast
import base64
import io
import linecache
import os
import sys
import traceback
from collections.abc import Callable

os.environ["MPLBACKEND"] = "agg"


def _flush_figures(show: Callable[[str], None]) -> None:
    pyplot = sys.modules.get("matplotlib.pyplot")
    if pyplot is None:
        return
    try:
        for number in pyplot.get_fignums():
            png = io.BytesIO()
            pyplot.figure(number).savefig(png, format="png", dpi=150, bbox_inches="tight")
            show(base64.b64encode(png.getvalue()).decode())
    finally:
        pyplot.close("all")


def _execute(name: str, code: str, namespace: dict[str, object]) -> None:
    # Lets a traceback quote the reader's own lines.
    linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
    tree = ast.parse(code, name)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, name, "exec"), namespace)
    if isinstance(last, ast.Expr):
        value = eval(compile(ast.Expression(last.value), name, "eval"), namespace)
        if value is not None:
            print(repr(value))


def run_cell(
    name: str, code: str, namespace: dict[str, object], plots: bool, show: Callable[[str], None]
) -> str:
    """Returns the traceback, or nothing if all went well."""
    namespace.setdefault("__name__", "__main__")
    try:
        if plots:
            import matplotlib.pyplot as plt

            plt.close("all")
            plt.show = lambda *_, **__: _flush_figures(show)
        _execute(name, code, namespace)
        _flush_figures(show)
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != name:
            frames = frames.tb_next
        return "".join(traceback.format_exception(type(error), error, frames))
    finally:
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
    return ""

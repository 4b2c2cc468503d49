"""Evaluates formulas and text that anyone may have written, in Jinja's sandbox.

There are no loops, macros or growing strings, and numbers and arrays are capped, so the work is
bounded by the length of the file.
"""

import math
import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from numbers import Real
from types import SimpleNamespace
from typing import Any

import numpy as np
import scipy
from jinja2 import Template, TemplateSyntaxError, UndefinedError, nodes
from jinja2.filters import FILTERS
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from bayesbook import stats
from bayesbook.messages import Message, say
from bayesbook.questions.rounding import equals
from bayesbook.render.templating import environment

_LARGEST_ARGUMENT = 1_000_000
_LONGEST_ARRAY = 2_000
# `Real` covers the first two, but is slow to ask.
_NUMBERS = (int, float, Real)
_ALLOWED = (
    *(nodes.Output, nodes.TemplateData, nodes.If, nodes.Assign, nodes.Name, nodes.Const),
    *(nodes.BinExpr, nodes.UnaryExpr, nodes.CondExpr, nodes.Compare, nodes.Operand),
    *(nodes.Call, nodes.Keyword, nodes.Filter, nodes.Getattr, nodes.Getitem),
)
_DISTRIBUTIONS = ("beta", "gamma", "norm", "t", "expon", "binom", "betabinom", "poisson", "nbinom")
_METHODS = ("pdf", "pmf", "cdf", "sf", "ppf", "isf", "interval", "mean", "median", "var", "std")
_MATHS = ("sqrt", "exp", "log", "log10", "floor", "ceil", "pi")


def _only(source: object, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names if hasattr(source, name)}


class _Distributions:
    """The open part of `scipy.stats`, loaded when a question first uses it."""

    def __getattr__(self, name: str) -> SimpleNamespace:
        if name not in _DISTRIBUTIONS:
            raise AttributeError(name)
        return SimpleNamespace(**_only(getattr(scipy.stats, name), _METHODS))


NAMES: Mapping[str, object] = {
    **_only(stats, tuple(stats.__all__)),
    **_only(math, _MATHS),
    "abs": abs,
    "equals": equals,
    "min": min,
    "max": max,
    "math": SimpleNamespace(**_only(math, _MATHS)),
    "sp": _Distributions(),
}


class _RefusedError(TemplateSyntaxError):
    def __init__(self, reason: Message, line: int) -> None:
        super().__init__(reason.text("en"), line)
        self.reason = reason


def cause_of(error: Exception) -> Message | str:
    """Why a formula or a template failed. Only a library's rarer complaints stay in English."""
    if isinstance(error, _RefusedError):
        return error.reason
    if error.args and isinstance(error.args[0], Message):
        return error.args[0]
    if isinstance(error, TemplateSyntaxError):
        return say("bad_syntax", detail=error.message)
    if isinstance(error, ZeroDivisionError):
        return say("division_by_zero")
    if isinstance(error, UndefinedError) and (name := re.match("'(.*)' is undefined", str(error))):
        return say("undefined", name=name[1])
    return say("needs_format") if "needs a format" in str(error) else str(error)


_deadline = ContextVar("deadline", default=math.inf)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """For many evaluations together. Once it is spent, the next call or formula fails."""
    token = _deadline.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _deadline.reset(token)


def _check_time() -> None:
    if time.monotonic() > _deadline.get():
        raise TimeoutError(say("too_slow"))


def _is_number(value: object) -> bool:
    return isinstance(value, _NUMBERS)


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # Of a class, only its own class methods are open.
        is_maker = isinstance(obj, type) and isinstance(vars(obj).get(attr), classmethod)
        kind = obj if is_maker else type(obj)
        ours = kind is SimpleNamespace or kind.__module__.startswith("bayesbook.")
        return ours and not attr.startswith("_")

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if not (_is_number(left) and _is_number(right)):
            # Raises the plainer error if one of them is an undefined name.
            str(left), str(right)
            raise TypeError(say("needs_numbers", operator=operator))
        result = (
            math.pow(left, right) if operator == "**" else self.binop_table[operator](left, right)
        )
        if abs(result) > 2**53:
            return float(result)
        stays_whole = isinstance(left, int) and isinstance(right, int) and result == int(result)
        return int(result) if stays_whole else result

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        _check_time()
        # Python's own functions take no longer on a large number; the others may.
        if not isinstance(function, type(abs)):
            for value in (*args, *kwargs.values()):
                if _is_number(value) and abs(value) > _LARGEST_ARGUMENT:
                    raise ValueError(say("past_limit", value=value, limit=_LARGEST_ARGUMENT))
        for value in (*args, *kwargs.values()):
            if isinstance(value, list) and not all(map(_is_number, value)):
                raise TypeError(say("list_of_numbers"))
        result = function(*args, **kwargs)
        if isinstance(result, np.ndarray | np.generic):
            if result.size > _LONGEST_ARRAY:
                raise ValueError(say("too_many_values", limit=_LONGEST_ARRAY))
            return result if result.ndim else result.item()
        return result


@cache
def _sandbox() -> _Sandbox:
    sandbox = environment(_Sandbox)
    sandbox.globals.clear()
    sandbox.tests.clear()
    for name, jinjas_own in FILTERS.items():
        if sandbox.filters[name] is jinjas_own and name not in ("abs", "int"):
            del sandbox.filters[name]
    return sandbox


def _vet(parent: nodes.Node) -> None:
    for node in parent.iter_child_nodes():
        line = node.lineno or parent.lineno
        is_argument = isinstance(node, nodes.List) and isinstance(parent, nodes.Call)
        if not (isinstance(node, _ALLOWED) or is_argument):
            raise _RefusedError(say("not_allowed"), line)
        if isinstance(node, nodes.Pow) and isinstance(node.left, nodes.Neg | nodes.Pow):
            # Jinja reads these the other way from Python, and from mathematics.
            raise _RefusedError(say("bracket_powers"), line)
        _vet(node)


@lru_cache(maxsize=4096)
def parse_formula(formula: str) -> nodes.Expr:
    parser = Parser(_sandbox(), formula, state="variable")
    tree = parser.parse_expression()
    if not parser.stream.eos:
        raise _RefusedError(say("unexpected", token=parser.stream.current.value), 1)
    _vet(nodes.Output([tree], lineno=1))
    return tree


@lru_cache(maxsize=4096)
def compile_formula(formula: str) -> Callable[[Mapping[str, object]], Any]:
    parse_formula(formula)
    expression = _sandbox().compile_expression(formula, undefined_to_none=False)

    def evaluate(names: Mapping[str, object]) -> Any:
        _check_time()
        return expression(names)

    return evaluate


@lru_cache(maxsize=64)
def _compile(source: str) -> Template:
    tree = _sandbox().parse(source)
    _vet(tree)
    return _sandbox().from_string(tree)


def fill(source: str, /, **context: object) -> str:
    return _compile(source).render({**NAMES, **context})

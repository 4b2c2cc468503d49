"""One formula of the front matter, which complains with its line."""

import math
from collections.abc import Callable, Collection, Mapping
from numbers import Real
from typing import Any

import numpy as np
from jinja2 import TemplateSyntaxError, Undefined, nodes

from bayesbook.locale.numerals import latin_digits
from bayesbook.messages import Message, say
from bayesbook.questions.errors import QuestionError
from bayesbook.questions.sandbox import cause_of, compile_formula, parse_formula
from bayesbook.questions.source import Entry

Lookup = Callable[[str], Any]

_SIGNS = str.maketrans({"^": "**", "×": "*", "÷": "/", "\u2212": "-", "\u2013": "-"})
# What `web/src/answers/arithmetic.ts` can work out, in its spelling.
_JUDGES_OPERATORS = {"+": "+", "-": "-", "*": "*", "/": "/", "**": "^"}
_JUDGES_FUNCTIONS = {"sqrt": "sqrt", "exp": "exp", "log": "ln", "abs": "abs", "ceil": "ceil"}


class Formula:
    def __init__(self, entry: Entry, known: Collection[str]) -> None:
        self.entry = entry
        self._text = text = latin_digits(entry.text()).translate(_SIGNS)
        try:
            self._tree = parse_formula(text)
        except TemplateSyntaxError as error:
            raise entry.error("bad_formula", formula=text, cause=cause_of(error)) from error
        except (RecursionError, ValueError) as error:
            raise entry.error("formula_too_long") from error
        self.names = {node.name for node in nodes.Output([self._tree]).find_all(nodes.Name)}
        if unknown := sorted(self.names.difference(known)):
            raise entry.error("not_defined_above", name=unknown[0])

    def value(self, lookup: Lookup) -> Any:
        # Most formulas are a bare number or name, which need not cost a trip through Jinja.
        if isinstance(self._tree, nodes.Const):
            return self._tree.value
        if isinstance(self._tree, nodes.Name):
            return lookup(self._tree.name)
        used = {name: lookup(name) for name in self.names}
        try:
            value = compile_formula(self._text)(used)
            return str(value) if isinstance(value, Undefined) else value
        except (RecursionError, SyntaxError) as error:
            raise self.entry.error("formula_too_long") from error
        except Exception as error:
            raise self._failure(used, cause_of(error)) from error

    def number(self, lookup: Lookup) -> float:
        value = self.value(lookup)
        if isinstance(value, np.generic):
            value = value.item()
        if not isinstance(value, int | float) or not abs(value) < 1e15:
            used = {name: lookup(name) for name in self.names}
            raise self._failure(used, say("unusable", value=f"{value!s:.60}"))
        return value

    def _failure(self, used: Mapping[str, object], cause: Message | str) -> QuestionError:
        given = ", ".join(f"{n} = {v:g}" for n, v in sorted(used.items()) if isinstance(v, Real))
        key = "fails_for" if given else "fails"
        return self.entry.error(key, formula=self.entry.text(), given=given, cause=cause)

    def for_judge(self, variables: Collection[str], lookup: Lookup) -> str:
        """As plain arithmetic, in which every name but the `variables` has become its value."""

        def write(node: nodes.Node) -> str:
            match node:
                case nodes.Name(name=name) if name in variables:
                    return name
                case nodes.Name() | nodes.Const():
                    value = lookup(node.name) if isinstance(node, nodes.Name) else node.value
                    if isinstance(value, Real) and math.isfinite(value):
                        return f"({value:.15g})"
                case nodes.Neg(node=inner):
                    return f"(-{write(inner)})"
                case nodes.BinExpr(operator=operator) if operator in _JUDGES_OPERATORS:
                    return f"({write(node.left)}{_JUDGES_OPERATORS[operator]}{write(node.right)})"
                case nodes.Call(node=nodes.Name(name=name), args=[x]) if name in _JUDGES_FUNCTIONS:
                    return f"{_JUDGES_FUNCTIONS[name]}({write(x)})"
            raise self.entry.error("bad_follows")

        return write(self._tree)

"""The value of a formula in symbols, at one seeded point of its model."""

import random
from collections.abc import Mapping
from functools import cache, lru_cache

import numpy as np

from bayesbook.proof import calculus
from bayesbook.proof.evaluation import CONSTANTS, Reader, UnreadableError
from bayesbook.proof.models import Call, Domain, Model, is_name, name_length
from bayesbook.proof.notation import BINOMIAL, UNSEEN, Group, Row, replaced, split, written
from bayesbook.proof.signed_log import DENSITIES, FUNCTIONS, Floats, SignedLog

ANY = "□"
"""In a definition such as E[□ ∣ x], stands for a whole expression."""
INDEX = "i"
NOISE = "ξ"
"""ξ_i is a seeded number between 0 and 1, from which a model makes its data."""
_MOST_TERMS = 5000
_DEEPEST = 40


@cache
def _uniform(seed: str) -> float:
    return random.Random(seed).random()


@cache
def _numeral(text: str) -> SignedLog:
    return SignedLog.of(float(text))


@lru_cache(maxsize=4096)
def _nearest_definition(model: Model, call: Call) -> tuple[Call, list[tuple[Row, Row]]] | None:
    """The one that differs from the call in the fewest arguments, with those pairs of arguments."""
    fits = []
    for key in model.functions.get(call.name, ()):
        if key.separators == call.separators:
            pairs = zip(key.arguments, call.arguments, strict=True)
            differing = [(own, given) for own, given in pairs if written(own) != written(given)]
            if all(is_name(own) or own == (ANY,) for own, _ in differing):
                fits.append((key, differing))
    return min(fits, key=lambda fit: (len(fit[1]), (ANY,) not in fit[0].arguments), default=None)


class Point:
    def __init__(self, model: Model, seed: int) -> None:
        self.model, self.seed = model, seed
        self.depth = 0
        """How many sums and integrals enclose what is being evaluated."""
        self.used: set[str] = set()
        self._bound: Mapping[str, SignedLog] = {}
        self._known: dict[str, tuple[SignedLog, set[str]]] = {}
        self._nesting = 0

    def value(
        self, row: Row, where: Mapping[str, SignedLog] | None = None, *, new_axis: bool = False
    ) -> SignedLog:
        row = _bare(row)
        if not where:
            return _SymbolReader(row, self).whole()
        outer = self._bound, self.used, self.depth
        self._bound, self.used, self.depth = {**self._bound, **where}, set(), self.depth + new_axis
        try:
            return _SymbolReader(row, self).whole()
        finally:
            outer[1].update(self.used - where.keys())
            self._bound, self.used, self.depth = outer

    def as_function(self, row: Row, variable: str) -> calculus.Function:
        return lambda x: self.value(row, {variable: SignedLog.of(x)}, new_axis=True)

    def ends(self, domain: Domain) -> Floats:
        return np.array(np.broadcast_arrays(*(self.value(end).snapped for end in domain[:2])))

    def draw(self, name: str, variation: int = 0) -> SignedLog:
        domain = self.model.drawn[name]
        (low, high), share = self.ends(domain), _uniform(f"{name} {self.seed} {variation}")
        value = np.floor(low + share * (high - low + 1)) if domain.whole else None
        return SignedLog.of(low + share * (high - low) if value is None else value)

    def has(self, name: str) -> bool:
        return name in self._bound or self.model.knows(name)

    def symbol(self, name: str) -> SignedLog:
        self.used.add(name)
        if name in self._bound:
            return self._bound[name]
        if name in self._known and self._known[name][1].isdisjoint(self._bound):
            value, used = self._known[name]
            self.used |= used
            return value
        outer, self.used = self.used, set()
        try:
            value = self.defined(name) if name in self.model.definitions else self.draw(name)
            if self.used.isdisjoint(self._bound):
                value = SignedLog(np.squeeze(value.sign), np.squeeze(value.log))
                self._known[name] = value, self.used
            return value
        finally:
            self.used = outer | self.used

    def defined(
        self, key: str | Call, where: Mapping[str, SignedLog] | None = None, row: Row | None = None
    ) -> SignedLog:
        if self._nesting > _DEEPEST:
            raise UnreadableError("a definition depends on itself")
        self._nesting += 1
        try:
            return self.value(row or self.model.definitions[key], where)
        finally:
            self._nesting -= 1

    def call(self, call: Call) -> SignedLog | None:
        if not (fit := _nearest_definition(self.model, call)):
            return None
        key, differing = fit
        row, where = self.model.definitions[key], {}
        for own, given in differing:
            if own == (ANY,):
                row = replaced(row, ANY, Group(UNSEEN, (Group("(", given),)))
            else:
                where[written(own)] = self.value(given)
        return self.defined(key, where, row)

    def slope(self, row: Row, variable: str, order: int = 1) -> SignedLog:
        at = self.symbol(variable).real
        return calculus.derivative(self.as_function(row, variable), at, order, self.depth)


def _bare(row: Row) -> Row:
    while len(row) == 1 and isinstance(row[0], Group) and row[0].bracket == UNSEEN:
        row = row[0].row
    return row


def _with_index(row: Row, old: str, new: str) -> Row:
    return replaced(row, Group(UNSEEN, (old,)), Group(UNSEEN, (new,)))


class _SymbolReader(Reader[SignedLog]):
    def __init__(self, row: Row, point: Point) -> None:
        super().__init__(row)
        self._row, self._point = row, point

    def _number(self, text: str) -> SignedLog:
        return _numeral(text)

    def _constant(self, value: float) -> SignedLog:
        return SignedLog.of(value)

    def _apply(self, function: str, *arguments: SignedLog) -> SignedLog:
        return FUNCTIONS[function](*arguments)

    def _value_of(self, row: Row) -> SignedLog:
        return self._point.value(row)

    def whole(self) -> SignedLog:
        if "⋯" in self._row:
            return self._written_out()
        return ("/" in self._row and self._derivative()) or super().whole()

    def _written_out(self) -> SignedLog:
        """x_1 + ⋯ + x_n, or the like with no sign for a product."""
        first, *_, last = split(self._row, "⋯")
        is_sum = first[-1:] == last[:1] == ("+",)
        first, last = (first[:-1], last[1:]) if is_sum else (first, last)
        if first != _with_index(last, "n", "1"):
            raise UnreadableError("the terms around ⋯ must be alike, numbered 1 and n")
        term = Group("(", _with_index(last, "n", INDEX))
        return self._value_of((r"\sum" if is_sum else r"\prod", term))

    def _derivative(self) -> SignedLog | None:
        match [_bare(part) for part in split(self._row, "/")]:
            case [("d" | "∂", "^", Group(row=("2",)), *of), ("d" | "∂", str(by), "^", two)]:
                return self._point.slope(tuple(of), by, 2) if written((two,)) == "2" else None
            case [("d" | "∂", *of), ("d" | "∂", *name)] if of and is_name(tuple(name)):
                point, by = self._point, written(tuple(name))
                if by in point.model.drawn:
                    return point.slope(tuple(of), by)
                along = point.model.parameters[0]
                return point.slope(tuple(of), along) / point.slope(tuple(name), along)
        return None

    def _script(self, sign: str) -> Row:
        script = self._rest.pop() if self._take(sign) else None
        return script.row if isinstance(script, Group) else ()

    def _term(self) -> Row:
        """All up to the next + or −, which is what a sum or an integral applies to."""
        items: list[str | Group] = []
        while self._rest and (not items or self._next() not in ("+", "-")):
            items.append(self._rest.pop())
        return tuple(items)

    def _limits(self, variable: str, low: Row = (), high: Row = ()) -> Floats:
        """An infinite limit stands for the end of the variable's support."""
        support = self._point.model.supports.get(variable)
        if support:
            low = support.low if written(low) in ("", "-∞") else low
            high = support.high if written(high) in ("", "∞") else high
        if not (low and high):
            raise UnreadableError(f"the model does not say what {variable} runs over")
        return self._point.ends(Domain(low, high))

    def _series(self, kind: str) -> SignedLog:
        (index, *start), end = split(self._script("_"), "="), self._script("^")
        variable = written(index) or INDEX
        ends = self._limits(variable, start[0] if start else (), end)
        low, high = (float(each.flat[0]) for each in ends)
        if not high - low < _MOST_TERMS:
            raise UnreadableError("the sum has too many terms")
        values = calculus.along_new_axis(np.arange(low, high + 1), self._point.depth)
        terms, ones = self._point.as_function(self._term(), variable)(values), values * 0 + 1
        return (terms.total if kind == r"\sum" else terms.product)(SignedLog.of(ones))

    def _integral(self) -> SignedLog:
        below, above, term = self._script("_"), self._script("^"), self._term()
        marks = [at for at, item in enumerate(term[:-1]) if item == "d"]
        if not marks:
            raise UnreadableError("an integral must end in its differential")
        integrand, rest = term[: marks[-1]], term[marks[-1] + 1 :]
        variable = written(rest[: name_length(rest)])
        self._rest += reversed(rest[name_length(rest) :])
        point, usual = self._point, self._point.model.drawn.get(variable)
        low, high = self._limits(variable, below, above)
        near = point.ends(usual) if usual else np.array([-1.0, 1.0])
        function = point.as_function(integrand, variable)
        return calculus.integral(function, low, high, point.depth, near)

    def _optimum(self, kind: str, *, place: bool) -> SignedLog:
        point, variable = self._point, written(self._script("_"))
        row, ends = self._term(), self._limits(variable)
        if np.isinf(ends).any():
            low, high = point.ends(point.model.drawn[variable])
            ends = np.clip([5 * low - 4 * high, 5 * high - 4 * low], *ends)
        sign = 1 if kind == r"\max" else -1
        top = calculus.best(
            point.as_function(row, variable), ends[0], ends[1], point.depth, sign=sign
        )
        return SignedLog.of(top) if place else point.value(row, {variable: SignedLog.of(top)})

    def _named(self, name: str) -> SignedLog:
        match name:
            case "∞":
                return SignedLog.of(np.inf)
            case _ if name == BINOMIAL:
                return super()._named(name)
            case r"\sum" | r"\prod":
                return self._series(name)
            case r"\int":
                return self._integral()
            case r"\arg" if self._next() in (r"\max", r"\min"):
                return self._optimum(str(self._rest.pop()), place=True)
            case r"\max" | r"\min" if self._next() == "_":
                return self._optimum(name, place=False)
        ahead = (name, *reversed(self._rest[-6:]))
        whole_name = ahead[: name_length(ahead)]
        del self._rest[len(self._rest) - len(whole_name) + 1 :]
        value = self._function(whole_name) or self._symbol(whole_name)
        return value or super()._named(name if len(whole_name) == 1 else written(whole_name))

    def _function(self, name: Row) -> SignedLog | None:
        inside, point = self._next(), self._point
        if not isinstance(inside, Group) or inside.bracket == UNSEEN:
            return None
        call, value = Call.of(written(name), inside.row), None
        if call.name in point.model.functions:
            value = point.call(call)
        elif call.name in DENSITIES and call.separators[:1] == (";",):
            value = density(call.name, *map(point.value, call.arguments))
        elif (plain := call.name.rstrip("′")) in point.model.functions and not point.has(call.name):
            order, at = len(call.name) - len(plain), point.value(inside.row).real
            function = point.as_function((*name[:-order], Group("(", ("ζ",))), "ζ")
            value = calculus.derivative(function, at, order, point.depth)
        if value:
            self._rest.pop()
        return value

    def _symbol(self, name: Row) -> SignedLog | None:
        point, text = self._point, written(name)
        if point.has(text):
            return point.symbol(text)
        if text not in CONSTANTS and text in point.model.functions:
            return point.defined(point.model.functions[text][0])
        if (plain := text.rstrip("′")) != text and plain in point.model.definitions:
            order = len(text) - len(plain)
            return point.slope(name[:-order], point.model.parameters[0], order)
        match name:
            case (str(base), "_", Group(row=index)) if base == NOISE:
                places = np.rint(point.value(index).real).astype(int)
                noise = np.random.default_rng(point.seed).uniform(0.05, 0.95, places.max() + 1)
                return SignedLog.of(noise[places])
            case (str(base), "_", Group(row=index)) if point.has(f"{base}_{INDEX}"):
                return point.defined(f"{base}_{INDEX}", {INDEX: point.value(index)})
        return None


def density(name: str, *arguments: SignedLog) -> SignedLog:
    try:
        return DENSITIES[name](*arguments)
    except TypeError as error:
        raise UnreadableError(f"{name} has the wrong number of parameters") from error

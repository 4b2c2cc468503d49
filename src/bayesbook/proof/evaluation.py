"""The value of a row of numbers and signs. Fractions keep it exact wherever it is rational."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, Generic, TypeVar

from bayesbook.proof.notation import ABSOLUTE, BINOMIAL, UNSEEN, Group, Row, leaves, split

if TYPE_CHECKING:
    from bayesbook.proof.signed_log import SignedLog

Number = TypeVar("Number", Fraction, "SignedLog")

# Larger factorials and powers would hold the build up.
_MOST_FACTORS = 5000
_MOST_BITS = 200_000


class UnreadableError(Exception):
    """The row is not mathematics that this module knows, or can be read in two ways."""


def is_number(item: object) -> bool:
    return isinstance(item, str) and item[-1] in "0123456789"


def _count(value: Fraction) -> int:
    if value.denominator != 1 or not 0 <= value <= _MOST_FACTORS:
        raise UnreadableError
    return value.numerator


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1:
        return Fraction(math.pow(base, exponent))
    if abs(exponent) * (base.numerator * base.denominator).bit_length() > _MOST_BITS:
        raise UnreadableError
    return base**exponent.numerator


def _gamma(x: Fraction) -> Fraction:
    return Fraction(math.factorial(_count(x - 1)) if x.denominator == 1 else math.gamma(x))


FUNCTIONS: dict[str, Callable[..., float | Fraction]] = {
    "^": _power,
    "!": lambda n: math.factorial(_count(n)),
    "√": math.sqrt,
    BINOMIAL: lambda n, k: math.comb(_count(n), _count(k)),
    r"\exp": math.exp,
    r"\log": math.log,
    r"\ln": math.log,
    r"\sin": math.sin,
    r"\min": lambda a, b: min(a, b),
    r"\max": lambda a, b: max(a, b),
    "Γ": _gamma,
    "B": lambda a, b: _gamma(a) * _gamma(b) / _gamma(a + b),
}
CONSTANTS = {"e": math.e, "π": math.pi}


class Reader(ABC, Generic[Number]):
    """Recursive descent over one row, in whichever kind of number a subclass supplies."""

    def __init__(self, row: Row) -> None:
        self._rest = list(reversed(row))

    @abstractmethod
    def _number(self, text: str) -> Number: ...

    @abstractmethod
    def _constant(self, value: float) -> Number: ...

    @abstractmethod
    def _apply(self, function: str, *arguments: Number) -> Number: ...

    @abstractmethod
    def _value_of(self, row: Row) -> Number: ...

    def whole(self) -> Number:
        total = self._signed()
        while self._next() in ("+", "-"):
            total += self._signed()
        if self._rest:
            raise UnreadableError
        return total

    def _next(self) -> str | Group | None:
        return self._rest[-1] if self._rest else None

    def _take(self, *signs: str) -> str | Group | None:
        return self._rest.pop() if self._rest and self._rest[-1] in signs else None

    def _with_sign(self) -> Number:
        if sign := self._take("+", "-"):
            return -self._with_sign() if sign == "-" else self._with_sign()
        return self._side_by_side()

    def _signed(self) -> Number:
        value = self._with_sign()
        while sign := self._take("×", "*", "/", "÷"):
            value = value * self._with_sign() if sign in ("×", "*") else value / self._with_sign()
        return value

    def _side_by_side(self) -> Number:
        first = self._next()
        value = self._factor()
        while (following := self._next()) not in (None, "+", "-", "×", "*", "/", "÷"):
            # 2½ may be a mixed number or a product.
            if is_number(first) and _is_plain_fraction(following):
                raise UnreadableError("a number before a fraction can be read in two ways")
            value *= self._factor()
        return value

    def _factor(self) -> Number:
        value = self._operand()
        while sign := self._take("^", "!", "%"):
            if sign == "^":
                value = self._apply("^", value, self._operand())
            elif sign == "%":
                value /= self._constant(100)
            elif self._next() == "!":
                raise UnreadableError
            else:
                value = self._apply("!", value)
        return value

    def _operand(self) -> Number:
        if not self._rest:
            raise UnreadableError
        item = self._rest.pop()
        if isinstance(item, Group):
            value = self._value_of(item.row)
            return abs(value) if item.bracket == ABSOLUTE else value
        return self._number(item) if is_number(item) else self._named(item)

    def _named(self, name: str) -> Number:
        if name in CONSTANTS:
            return self._constant(CONSTANTS[name])
        if name not in FUNCTIONS:
            raise UnreadableError(f"{name} is not declared")
        inside = self._next()
        if isinstance(inside, Group):
            self._rest.pop()
            arguments = [self._value_of(part) for part in split(inside.row, ",")]
        else:
            arguments = [self._side_by_side()]
        if len(arguments) != (2 if name in ("B", BINOMIAL, r"\min", r"\max") else 1):
            raise UnreadableError(f"{name} has the wrong number of arguments")
        return self._apply(name, *arguments)


def _is_plain_fraction(item: str | Group | None) -> bool:
    if not (isinstance(item, Group) and item.bracket == UNSEEN):
        return False
    return "/" in item.row and all(leaf == "/" or is_number(leaf) for leaf in leaves(item.row))


class _ExactReader(Reader[Fraction]):
    def __init__(self, row: Row, printed: Callable[[str], Fraction]) -> None:
        super().__init__(row)
        self._printed = printed

    def _number(self, text: str) -> Fraction:
        return self._printed(text)

    def _constant(self, value: float) -> Fraction:
        return Fraction(value)

    def _apply(self, function: str, *arguments: Fraction) -> Fraction:
        return Fraction(FUNCTIONS[function](*arguments))

    def _value_of(self, row: Row) -> Fraction:
        return _ExactReader(row, self._printed).whole()


def evaluate(row: Row, number: Callable[[str], Fraction] = Fraction) -> Fraction:
    """`number` gives each printed number its value.

    Raises `UnreadableError`, or `ZeroDivisionError` for a row that divides by zero.
    """
    try:
        return _ExactReader(row, number).whole()
    except (OverflowError, ValueError) as error:
        raise UnreadableError from error

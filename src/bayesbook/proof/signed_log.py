"""Arrays of reals, each held as a sign and a logarithm.

As floats, θ⁷⁰⁰(1−θ)³⁰⁰⁰ and every wrong version of it would be 0, and so agree.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import special, stats

from bayesbook.proof.notation import BINOMIAL

Floats = NDArray[np.float64]


@dataclass
class SignedLog:
    sign: Any
    log: Any

    @staticmethod
    def of(value: ArrayLike) -> "SignedLog":
        return SignedLog(np.sign(value), np.log(np.abs(value)))

    @property
    def real(self) -> Floats:
        value: Floats = self.sign * np.exp(self.log)
        return value

    @cached_property
    def snapped(self) -> Floats:
        """exp(log 7) is not quite 7, which matters to a count or a negative base's power."""
        whole = np.rint(value := self.real)
        return np.where(np.abs(value - whole) <= 1e-13 * np.abs(whole), whole, value)

    def __neg__(self) -> "SignedLog":
        return SignedLog(-self.sign, self.log)

    def __abs__(self) -> "SignedLog":
        return SignedLog(np.abs(self.sign), self.log)

    def __mul__(self, other: "SignedLog") -> "SignedLog":
        return SignedLog(self.sign * other.sign, self.log + other.log)

    def __truediv__(self, other: "SignedLog") -> "SignedLog":
        return SignedLog(self.sign / other.sign, self.log - other.log)

    def __add__(self, other: "SignedLog") -> "SignedLog":
        top = _finite(np.maximum(self.log, other.log))
        total = self.sign * np.exp(self.log - top) + other.sign * np.exp(other.log - top)
        return SignedLog(np.sign(total), np.log(np.abs(total)) + top)

    def __pow__(self, exponent: "SignedLog") -> "SignedLog":
        power = exponent.snapped
        return SignedLog(self.sign**power, np.where(power == 0, 0, self.log * power))

    def total(self, weights: "SignedLog") -> "SignedLog":
        """The weighted sum along the first axis of the weights."""
        terms = self * weights
        top = _finite(terms.log.max(axis=0))
        total = (terms.sign * np.exp(terms.log - top)).sum(axis=0)
        return SignedLog(np.sign(total), np.log(np.abs(total)) + top)

    def product(self, ones: "SignedLog") -> "SignedLog":
        terms = self * ones
        sign, log = np.broadcast_arrays(terms.sign, terms.log)
        return SignedLog(sign.prod(axis=0), log.sum(axis=0))


def _finite(log: Floats) -> Floats:
    return np.where(np.isinf(log), 0, log)


def _from_log(function: Callable[..., Floats], *arguments: SignedLog) -> SignedLog:
    return SignedLog(1.0, function(*(each.snapped for each in arguments)))


def _plain(function: Callable[..., Floats], *arguments: SignedLog) -> SignedLog:
    return SignedLog.of(function(*(each.real for each in arguments)))


def _log_gamma(x: Floats) -> Floats:
    return np.where(x > 0, special.gammaln(x), np.nan)


def _log(x: SignedLog) -> SignedLog:
    return SignedLog.of(np.where(x.sign < 0, np.nan, x.log))


FUNCTIONS: dict[str, Callable[..., SignedLog]] = {
    "^": pow,
    "!": partial(_from_log, lambda n: _log_gamma(n + 1)),
    "√": lambda x: SignedLog(np.sqrt(x.sign), x.log / 2),
    BINOMIAL: partial(_from_log, lambda n, k: -np.log(n + 1) - special.betaln(k + 1, n - k + 1)),
    r"\exp": lambda x: SignedLog(1.0, x.real),
    r"\log": _log,
    r"\ln": _log,
    r"\sin": partial(_plain, np.sin),
    r"\min": partial(_plain, np.minimum),
    r"\max": partial(_plain, np.maximum),
    "Γ": partial(_from_log, _log_gamma),
    "B": partial(_from_log, special.betaln),
}

_LOG_DENSITIES: dict[str, Callable[..., Any]] = {
    "Beta": lambda x, a, b: stats.beta.logpdf(x, a, b),
    "Binomial": lambda x, n, p: stats.binom.logpmf(x, n, p),
    "Gamma": lambda x, shape, rate: stats.gamma.logpdf(x, shape, scale=1 / rate),
    "N": lambda x, mean, variance: stats.norm.logpdf(x, mean, np.sqrt(variance)),
    # The same numbers as its mass function, but for any x, so that totals can be shared out.
    "Poisson": lambda x, mean: stats.gamma.logpdf(mean, x + 1),
    "t": lambda x, freedom: stats.t.logpdf(x, freedom),
}
DENSITIES = {name: partial(_from_log, each) for name, each in _LOG_DENSITIES.items()}
"""SciPy's, so that a model does not rest on the formulas that the book prints."""

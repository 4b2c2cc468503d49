"""A density known only up to a constant, normalised on an even grid."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import scipy
from numpy.typing import ArrayLike

from bayesbook.stats.checks import Floats, require_probability, tail_mass
from bayesbook.stats.continuous import HasQuantiles
from bayesbook.stats.intervals import Interval


@dataclass(frozen=True, eq=False)
class GridDensity(HasQuantiles):
    points: Floats
    density: Floats

    @classmethod
    def from_log(
        cls, log_kernel: Callable[[Floats], Floats], lower: float, upper: float, size: int = 40_001
    ) -> "GridDensity":
        if not lower < upper:
            raise ValueError(f"lower = {lower} must be below upper = {upper}")
        points = np.linspace(lower, upper, size)
        with np.errstate(divide="ignore"):
            logs = log_kernel(points)
        if not np.isfinite(logs.max()):
            raise ValueError("log_kernel must be a number at every point, and finite at its peak")
        kernel = np.exp(logs - logs.max())
        return cls(points, kernel / np.trapezoid(kernel, points))

    @property
    def mean(self) -> float:
        return float(np.trapezoid(self.points * self.density, self.points))

    @property
    def sd(self) -> float:
        return math.sqrt(np.trapezoid((self.points - self.mean) ** 2 * self.density, self.points))

    @property
    def mode(self) -> float:
        return float(self.points[self.density.argmax()])

    def pdf(self, x: ArrayLike) -> Floats:
        at = np.asarray(x, dtype=float)
        return np.asarray(np.interp(at, self.points, self.density, left=0, right=0))

    def _cumulative(self) -> Floats:
        return scipy.integrate.cumulative_trapezoid(self.density, self.points, initial=0)

    def cdf(self, x: float) -> float:
        return float(np.interp(x, self.points, self._cumulative()))

    def quantile(self, probability: float) -> float:
        require_probability(probability=probability)
        return float(np.interp(probability, self._cumulative(), self.points))

    def hpd(self, level: float = 0.95) -> list[Interval]:
        """The highest-density region, one interval for each piece."""
        descending = np.sort(self.density)[::-1]
        held = np.cumsum(descending) / descending.sum()
        inside = self.density >= descending[np.searchsorted(held, 1 - 2 * tail_mass(level))]
        edges = np.flatnonzero(np.diff(inside, prepend=False, append=False))
        return [
            Interval(float(self.points[start]), float(self.points[stop - 1]))
            for start, stop in edges.reshape(-1, 2)
        ]

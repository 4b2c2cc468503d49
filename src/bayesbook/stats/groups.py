"""Two independent beliefs compared: their difference and their ratio, by quadrature."""

from abc import abstractmethod
from dataclasses import dataclass

import numpy as np
import scipy
from numpy.typing import ArrayLike

from bayesbook.stats.beta import Beta
from bayesbook.stats.checks import Floats, require_finite
from bayesbook.stats.continuous import HasQuantiles
from bayesbook.stats.gamma import Gamma
from bayesbook.stats.normal import Normal

_NEGLIGIBLE = 1e-10


def _below(belief: Beta | Gamma, value: float) -> float:
    """The cdf, also outside the range of the parameter."""
    return belief.cdf(min(max(value, 0), 1) if isinstance(belief, Beta) else max(value, 0))


@dataclass(frozen=True)
class _Contrast(HasQuantiles):
    """Integrals run over the second belief's quantiles, so that its scale does not matter."""

    first: Beta | Gamma
    second: Beta | Gamma

    @abstractmethod
    def _of(self, first: float, second: float) -> float:
        """The contrast. Given the contrast in place of the second, it gives the second back."""

    @abstractmethod
    def _first_at(self, value: float, second: float) -> float: ...

    def pdf(self, values: ArrayLike) -> Floats:
        """The slope of the cdf: close enough to draw."""
        at, step = np.asarray(values, dtype=float), self.interval(0.5).width / 1000
        cdf = np.vectorize(self.cdf, otypes=[float])
        slope: Floats = np.maximum(cdf(at + step) - cdf(at - step), 0) / (2 * step)
        return slope

    def cdf(self, value: float) -> float:
        require_finite(value=value)
        # The integrand climbs from 0 to 1 between these; a narrow climb would otherwise be missed.
        start, end = (
            _below(self.second, self._of(self.first.quantile(probability), value))
            for probability in (_NEGLIGIBLE, 1 - _NEGLIGIBLE)
        )
        if end - start < _NEGLIGIBLE:
            return 1 - end
        climb, _ = scipy.integrate.quad(
            lambda u: _below(self.first, self._first_at(value, self.second.quantile(u))),
            start,
            min(end, 1 - _NEGLIGIBLE),
            epsabs=1e-7,
        )
        return float(climb) + 1 - end

    def quantile(self, probability: float) -> float:
        if not 0 < probability < 1:
            raise ValueError(f"probability must lie strictly between 0 and 1, not {probability}")
        # Each bound is passed only if one belief is out in its tail, which is too rare.
        tail = min(probability, 1 - probability) / 4
        low = self._of(self.first.quantile(tail), self.second.quantile(1 - tail))
        high = self._of(self.first.quantile(1 - tail), self.second.quantile(tail))
        return float(
            scipy.optimize.brentq(
                lambda at: self.cdf(at) - probability, low, high, xtol=1e-30, rtol=1e-8
            )
        )


class Difference(_Contrast):
    """The first minus the second."""

    def _of(self, first: float, second: float) -> float:
        return first - second

    def _first_at(self, value: float, second: float) -> float:
        return second + value

    @property
    def normal(self) -> Normal:
        """The approximation that has the exact mean and variance."""
        first, second = self.first, self.second
        return Normal(first.mean - second.mean, first.variance + second.variance)


class Ratio(_Contrast):
    """The first over the second."""

    def _of(self, first: float, second: float) -> float:
        return first / second

    def _first_at(self, value: float, second: float) -> float:
        return second * value

    def cdf(self, value: float) -> float:
        return 0.0 if value <= 0 else super().cdf(value)


@dataclass(frozen=True)
class TwoGroups:
    """Independent beliefs about two proportions, or about two rates."""

    first: Beta | Gamma
    second: Beta | Gamma

    @property
    def difference(self) -> Difference:
        return Difference(self.first, self.second)

    @property
    def ratio(self) -> Ratio:
        return Ratio(self.first, self.second)

    @property
    def greater(self) -> float:
        """The probability that the first is the greater."""
        return 1 - self.difference.cdf(0)

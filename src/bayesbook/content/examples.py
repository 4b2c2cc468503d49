"""The worked examples as the figures, explorers and exercises use them.

An exercise sees each name in `__all__`. A section computes its own numbers, in its code cells.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy

from bayesbook.stats import (
    Beta,
    BetaBinomial,
    Chain,
    Interval,
    Logistic,
    Normal,
    NormalNormal,
    RippledBinomial,
    metropolis,
    wilson,
)

__all__ = [
    "e1_flat",
    "e1_jeffreys",
    "e1_strong",
    "e2",
    "fig1",
    "fig2",
    "fig3",
    "fig4",
    "rippled",
    "ten_more_tosses",
    "wider_posterior",
]


@dataclass(frozen=True)
class GrowingSample:
    """One run of tosses, looked at after each of `sizes`."""

    prior: Beta = Beta(1, 1)
    theta: float = 0.7
    sizes: tuple[int, ...] = (5, 20, 80, 320)
    seed: int = 7

    @cached_property
    def tosses(self) -> list[int]:
        draws = np.random.default_rng(self.seed).binomial(1, self.theta, size=self.sizes[-1])
        return [int(toss) for toss in draws]

    @cached_property
    def stages(self) -> list[BetaBinomial]:
        return [BetaBinomial(self.prior, sum(self.tosses[:n]), n) for n in self.sizes]


@dataclass(frozen=True)
class TwoIntervals:
    """One credible interval beside Wilson intervals from repeated samples."""

    model: BetaBinomial
    theta: float = 0.67
    n: int = 20
    samples: int = 20
    seed: int = 20260619

    @cached_property
    def counts(self) -> list[int]:
        draws = np.random.default_rng(self.seed).binomial(self.n, self.theta, size=self.samples)
        return [int(k) for k in draws]

    @property
    def intervals(self) -> list[Interval]:
        return [wilson(k, self.n) for k in self.counts]

    @property
    def covering(self) -> int:
        return sum(interval.covers(self.theta) for interval in self.intervals)


@dataclass(frozen=True)
class LogisticRun:
    """Simulated logistic data, then a chain on the same generator."""

    prior: Normal = Normal(0, 4)
    theta: float = 1.3
    n: int = 50
    x_sd: float = 1.5
    start: float = 0
    step: float = 0.45
    steps: int = 20_000
    burn_in: int = 2_000
    seed: int = 42

    def _simulate(self, rng: np.random.Generator) -> Logistic:
        x = rng.normal(0, self.x_sd, size=self.n)
        y = rng.random(self.n) < scipy.special.expit(self.theta * x)
        return Logistic(self.prior, x, y.astype(float))

    @cached_property
    def model(self) -> Logistic:
        return self._simulate(np.random.default_rng(self.seed))

    @cached_property
    def chain(self) -> Chain:
        rng = np.random.default_rng(self.seed)
        return metropolis(
            self._simulate(rng).log_posterior,
            rng,
            start=self.start,
            step=self.step,
            steps=self.steps,
            burn_in=self.burn_in,
        )


e1_flat = BetaBinomial(Beta(1, 1), k=7, n=10)
e1_strong = BetaBinomial(Beta(50, 50), e1_flat.k, e1_flat.n)
e1_jeffreys = BetaBinomial(Beta(0.5, 0.5), e1_flat.k, e1_flat.n)
e2 = NormalNormal(Normal(10, 1), xbar=10.5, n=16, data_variance=4)

fig1 = BetaBinomial(Beta(2, 2), k=14, n=20)
fig2 = GrowingSample()
fig3 = TwoIntervals(fig1)
fig4 = LogisticRun()

# Counter-examples to rules that sound true.
wider_posterior = BetaBinomial(Beta(20, 2), k=0, n=10)
ten_more_tosses = BetaBinomial(Beta(3, 3), k=9, n=12)
rippled = RippledBinomial(k=21, n=30)

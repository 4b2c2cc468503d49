"""The random-walk Metropolis sampler, and the checks on its output."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from bayesbook.stats.checks import Floats, require_count, require_positive, tail_mass
from bayesbook.stats.intervals import Interval


@dataclass(frozen=True, eq=False)
class Chain:
    """The state after every step, burn-in included."""

    states: Floats
    acceptance: float
    burn_in: int

    @property
    def kept(self) -> Floats:
        return self.states[self.burn_in :]

    @property
    def mean(self) -> float:
        return float(self.kept.mean())

    def interval(self, level: float = 0.95) -> Interval:
        tail = tail_mass(level)
        return Interval(*map(float, np.quantile(self.kept, [tail, 1 - tail])))


def metropolis(
    log_target: Callable[[float], ArrayLike],
    rng: np.random.Generator,
    *,
    start: float,
    step: float,
    steps: int,
    burn_in: int = 0,
) -> Chain:
    """Draws in the lab's order: one normal, then one uniform, at every step."""
    require_positive(step=step)
    require_count(steps=steps, burn_in=burn_in)
    if burn_in >= steps:
        raise ValueError(f"burn_in = {burn_in} leaves nothing of steps = {steps}")

    def height(theta: float) -> float:
        return float(np.asarray(log_target(theta)))

    current, log_current = start, height(start)
    if not math.isfinite(log_current):
        raise ValueError(f"start = {start} lies where the target has no density")
    states, accepted = np.empty(steps), 0
    for index in range(steps):
        proposal = current + rng.normal(0, step)
        log_proposal = height(proposal)
        if math.log(rng.random()) < log_proposal - log_current:
            current, log_current = proposal, log_proposal
            accepted += 1
        states[index] = current
    return Chain(states, accepted / steps, burn_in)


def r_hat(chains: ArrayLike) -> float:
    """Gelman and Rubin's statistic, for chains of one length given as rows."""
    draws = np.asarray(chains, dtype=float)
    if draws.ndim != 2 or min(draws.shape) < 2:
        raise ValueError("chains must hold at least two rows of at least two draws")
    length = draws.shape[1]
    within = draws.var(axis=1, ddof=1).mean()
    if within == 0:
        raise ValueError("chains never move, so R-hat is undefined")
    return math.sqrt((length - 1) / length + draws.mean(axis=1).var(ddof=1) / within)


def autocorrelation(draws: ArrayLike) -> Floats:
    """The sample autocorrelation at lags 0, 1, 2, ..."""
    values = np.asarray(draws, dtype=float)
    if values.size < 2 or np.ptp(values) == 0:
        raise ValueError("draws must hold at least two different values")
    spectrum = np.fft.rfft(values - values.mean(), 2 * values.size)
    covariance = np.fft.irfft(np.abs(spectrum) ** 2)[: values.size]
    return covariance / float(covariance[0])


def effective_sample_size(draws: ArrayLike) -> float:
    """Sums autocorrelations in pairs while the pairs stay positive; at most the sample's size."""
    rho = autocorrelation(draws)
    pairs = rho[: rho.size // 2 * 2].reshape(-1, 2).sum(axis=1)
    positive = np.logical_and.accumulate(pairs > 0)
    return rho.size / max(2 * float(pairs[positive].sum()) - 1, 1)

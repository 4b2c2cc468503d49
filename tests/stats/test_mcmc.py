import math

import numpy as np
import pytest
from scipy import signal, stats

from bayesbook.stats import effective_sample_size, metropolis, r_hat


def standard_normal(theta):
    return -(theta**2) / 2


def test_the_chain_finds_its_target_at_the_known_acceptance_rate():
    rng = np.random.default_rng(3)
    chain = metropolis(standard_normal, rng, start=5, step=2.4, steps=60_000, burn_in=1_000)
    assert chain.kept.size == 59_000
    assert chain.interval() == pytest.approx(stats.norm.interval(0.95), abs=0.06)
    assert chain.acceptance == pytest.approx(2 / math.pi * math.atan(2 / 2.4), abs=0.01)
    assert np.mean(np.diff(chain.states) == 0) == pytest.approx(1 - chain.acceptance, abs=1e-4)


@pytest.mark.parametrize("rho", [0, 0.5, 0.9])
def test_effective_size_of_an_autoregression(rho):
    draws = signal.lfilter([1], [1, -rho], np.random.default_rng(4).normal(size=2**19))
    expected = draws.size * (1 - rho) / (1 + rho)
    assert effective_sample_size(draws) == pytest.approx(expected, rel=0.08)


def test_r_hat_sees_chains_that_disagree():
    chains = np.random.default_rng(5).normal(size=(2, 20_000))
    assert r_hat(chains) == pytest.approx(1, abs=0.001)
    assert r_hat(chains + np.array([[0], [2]])) == pytest.approx(math.sqrt(3), abs=0.03)


@pytest.mark.parametrize(
    ("settings", "named"),
    [({"step": 0}, "^step "), ({"burn_in": 10}, "^burn_in "), ({"start": math.inf}, "^start ")],
)
def test_impossible_settings_are_named(settings, named):
    settings = {"start": 0, "step": 1, "steps": 10} | settings
    with pytest.raises(ValueError, match=named):
        metropolis(standard_normal, np.random.default_rng(0), **settings)

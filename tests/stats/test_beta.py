import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, stats

from bayesbook.stats import Beta, BetaBinomial

shapes = st.floats(0.1, 10_000)
peaked = st.floats(1.2, 300)
counts = st.tuples(st.integers(0, 500), st.integers(0, 500)).map(lambda c: (c[0], sum(c)))


@given(shapes, shapes)
def test_summaries_agree_with_scipy(a, b):
    ours, reference = Beta(a, b), stats.beta(a, b)
    assert (ours.mean, ours.sd) == pytest.approx((reference.mean(), reference.std()))
    assert ours.median == pytest.approx(reference.median())
    assert ours.interval(0.9) == pytest.approx(reference.interval(0.9))


@pytest.mark.parametrize(
    ("a", "b", "k", "n"),
    [(2, 2, 13, 20), (1, 1, 0, 0), (20, 2, 0, 10), (3, 1, 9, 9), (0.5, 0.5, 2, 7)],
)
def test_update_and_evidence_agree_with_quadrature(a, b, k, n):
    def joint(theta):
        return stats.beta.pdf(theta, a, b) * stats.binom.pmf(k, n, theta)

    model = BetaBinomial(Beta(a, b), k, n)
    evidence = integrate.quad(joint, 0, 1)[0]
    assert model.evidence == pytest.approx(evidence)
    points = np.linspace(0.05, 0.95, 7)
    assert model.posterior.pdf(points) == pytest.approx(joint(points) / evidence)


@given(shapes, shapes, counts, counts)
def test_updating_in_steps_equals_updating_at_once(a, b, first, second):
    stepwise = Beta(a, b).update(*second).update(*first)
    at_once = Beta(a, b).update(first[0] + second[0], first[1] + second[1])
    assert (stepwise.a, stepwise.b) == pytest.approx((at_once.a, at_once.b))


@given(shapes, shapes, counts.filter(lambda count: count[1] > 0))
def test_the_mean_is_a_weighted_average(a, b, count):
    model = BetaBinomial(Beta(a, b), *count)
    weight = model.data_weight
    assert model.posterior.mean == pytest.approx(weight * model.mle + (1 - weight) * a / (a + b))


@given(peaked, peaked)
def test_hpd_holds_the_level_and_no_interval_is_shorter(a, b):
    reference, hpd = stats.beta(a, b), Beta(a, b).hpd()
    assert reference.cdf(hpd.upper) - reference.cdf(hpd.lower) == pytest.approx(0.95)
    tails = np.linspace(0, 0.05, 51)
    assert hpd.width <= (reference.ppf(tails + 0.95) - reference.ppf(tails)).min() + 1e-9


def test_hpd_reaches_an_edge_mode():
    assert Beta(1, 11).hpd() == pytest.approx((0, 1 - 0.05 ** (1 / 11)))
    assert Beta(11, 1).hpd() == pytest.approx((0.05 ** (1 / 11), 1))


@pytest.mark.parametrize(("a", "b"), [(8, 4), (1, 11), (11, 1), (0.5, 3), (3, 0.5), (0.5, 1)])
def test_the_mode_is_the_highest_point(a, b):
    grid = np.linspace(1e-6, 1 - 1e-6, 10_001)
    assert Beta(a, b).mode == pytest.approx(grid[stats.beta.pdf(grid, a, b).argmax()], abs=1e-4)


@pytest.mark.parametrize(("a", "b"), [(1, 1), (0.5, 0.5), (0.2, 0.7)])
def test_a_missing_mode_is_an_error(a, b):
    with pytest.raises(ValueError, match="no single mode"):
        _ = Beta(a, b).mode


@given(shapes, shapes, st.integers(0, 60))
def test_the_predictive_has_the_stated_mean_and_sd(a, b, m):
    belief, successes = Beta(a, b), np.arange(m + 1)
    mean = successes @ belief.predictive(m)
    variance = (successes - mean) ** 2 @ belief.predictive(m)
    assert mean == pytest.approx(m * a / (a + b))
    assert belief.predictive_sd(m) == pytest.approx(math.sqrt(variance), rel=1e-5)


def test_a_huge_sample_gives_the_normal_limit():
    n = 10**9
    margin = stats.norm.ppf(0.975) * math.sqrt(0.21 / n)
    interval = Beta(2, 2).update(7 * n // 10, n).interval()
    assert interval == pytest.approx((0.7 - margin, 0.7 + margin), abs=1e-8)


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: Beta(1, 1).update(11, 10), "k = 11 .* n = 10"),
        (lambda: Beta(1, 1).update(-1, 10), "^k "),
        (lambda: Beta(1, 1).update(1, 2.5), "^n "),
        (lambda: Beta(0, 1), "^a "),
        (lambda: Beta(1, math.nan), "^b "),
        (lambda: Beta(2, 2).interval(95), "^level "),
        (lambda: Beta(2, 2).predictive(-1), "^m "),
        (lambda: BetaBinomial(Beta(1, 1), 0, 0).mle, "^n "),
    ],
)
def test_impossible_input_is_named(call, named):
    with pytest.raises(ValueError, match=named):
        call()

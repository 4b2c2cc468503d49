import numpy as np
from explorers.cases import heads, size
from scipy import special


def polyline_moments(heights, k, n):
    """Trapezoids on a grid that is fine at the data's peak and beside every knot."""
    knots = np.linspace(0, 1, len(heights))
    offsets = np.geomspace(1e-11, 0.02, 2000)
    spread = np.sqrt((k + 1) * (n - k + 1) / (n + 2) ** 3)
    peak = (k + 1) / (n + 2) + spread * np.linspace(-30, 30, 60_001)
    beside = np.add.outer(knots, np.r_[-offsets, 0, offsets]).ravel()
    x = np.unique(np.clip(np.r_[peak, beside], 0, 1))
    with np.errstate(divide="ignore"):
        logs = (
            np.log(np.interp(x, knots, heights)) + special.xlogy(k, x) + special.xlog1py(n - k, -x)
        )
    y = np.exp(logs - logs.max())
    y /= np.trapezoid(y, x)
    mean = np.trapezoid(x * y, x)
    return mean, np.sqrt(np.trapezoid((x - mean) ** 2 * y, x))


def cases():
    yield {}, {"mle": 0.7, "prior_mean": 0.5}
    yield {"prior": "-".join("0" * 51)}, {"mean": None, "prior_mean": None}
    rng = np.random.default_rng(10)
    for _ in range(25):
        heights = rng.integers(101, size=51)
        start = rng.integers(40)
        heights[start : start + rng.integers(30)] = 0
        n = size(rng)
        k = heads(rng, n)
        mean, sd = polyline_moments(heights, k, n)
        case = {"prior": "-".join(map(str, heights)), "n": n, "k": k}
        yield case, {"mean": mean, "sd": sd}
    yield case, {"prior_mean": polyline_moments(heights, 0, 0)[0]}

"""Each model in SciPy, by other methods than the calculator's."""

import numpy as np
from scipy import integrate, special, stats


def _prior(v, names, group):
    return [float(v[name] if v.get(name + group) is None else v[name + group]) for name in names]


def _beta(v, k, n, group=""):
    a, b = _prior(v, ("a", "b"), group)
    proper = a > 0 and b > 0
    evidence = special.betaln(a + k, b + n - k) - special.betaln(a, b) if proper else None
    return stats.beta(a + k, b + n - k), evidence


def _gamma(v, events, time, group=""):
    shape, rate = _prior(v, ("shape", "rate"), group)

    def log_area(shape, rate):
        return special.gammaln(shape) - shape * np.log(rate)

    proper = shape > 0 and rate > 0
    evidence = log_area(shape + events, rate + time) - log_area(shape, rate) if proper else None
    return stats.gamma(shape + events, scale=1 / (rate + time)), evidence


def _counts(posterior, m):
    if posterior.dist.name == "beta":
        return stats.betabinom(m, *posterior.args)
    return stats.nbinom(posterior.args[0], 1 / (1 + m * posterior.kwds["scale"]))


def normal_gamma(v):
    """In the book's α and β: the posteriors of the mean and of the variance, and the predictive."""
    n, xbar, kappa0 = v["n"], v["xbar"], v["kappa0"] or 0
    mu0, nu0 = v["mu0"] or 0, v["nu0"] or 0
    kappa = kappa0 + n
    alpha = nu0 / 2 + (n if kappa0 else n - 1) / 2
    beta = (nu0 * (v["sigma0"] or 0) ** 2 + max(n - 1, 0) * v["s"] ** 2) / 2
    beta += kappa0 * n * (xbar - mu0) ** 2 / (2 * kappa)
    centre = (kappa0 * mu0 + n * xbar) / kappa
    mean = stats.t(2 * alpha, centre, (beta / (alpha * kappa)) ** 0.5)
    future = stats.t(2 * alpha, centre, (beta * (kappa + 1) / (alpha * kappa)) ** 0.5)
    return mean, stats.invgamma(alpha, scale=beta), future


def _evidences_without_sd(v):
    """The log evidence with the mean free, and with it at the threshold, up to one constant."""
    n, kappa0, nu0 = v["n"], v["kappa0"], v["nu0"]
    own, gap = max(n - 1, 0) * v["s"] ** 2, v["threshold"] - v["mu0"]

    def log_evidence(degrees, before, added):
        def log_area(degrees, squares):
            return special.gammaln(degrees / 2) - degrees / 2 * np.log(squares)

        return log_area(degrees + n, before + added) - log_area(degrees, before)

    before = nu0 * v["sigma0"] ** 2
    conflict = kappa0 * n * (v["xbar"] - v["mu0"]) ** 2 / (kappa0 + n)
    free = log_evidence(nu0, before, own + conflict) + np.log(kappa0 / (kappa0 + n)) / 2
    missed = n * (v["xbar"] - v["threshold"]) ** 2
    return free, log_evidence(nu0 + 1, before + kappa0 * gap**2, own + missed)


def one_group(model, v):
    """The posterior, the predictive, and the log of BF10 from the two evidences."""
    c = v["threshold"]
    if model == "proportion":
        posterior, evidence = _beta(v, v["k"], v["n"])
        at_point = c and v["k"] * np.log(c) + (v["n"] - v["k"]) * np.log1p(-c)
        future = _counts(posterior, v["m"])
    elif model in ("rate", "waiting"):
        events, time = (v["total"], v["exposure"]) if model == "rate" else (v["n"], v["total"])
        posterior, evidence = _gamma(v, events, time)
        at_point = c and events * np.log(c) - c * time
        lomax = stats.lomax(v["shape"] + events, scale=v["rate"] + time)
        future = _counts(posterior, v["m"]) if model == "rate" else lomax
    elif model == "mean":
        mu0, tau0 = (v["mu0"], v["tau0"]) if v["tau0"] else (0, np.inf)
        variance = 1 / (tau0**-2 + v["n"] / v["sigma"] ** 2)
        centre = variance * (mu0 / tau0**2 + v["n"] * v["xbar"] / v["sigma"] ** 2)
        posterior = stats.norm(centre, variance**0.5)
        future = stats.norm(centre, (variance + v["sigma"] ** 2) ** 0.5)
        error = v["sigma"] / max(v["n"], 1e-30) ** 0.5
        evidence = stats.norm.logpdf(v["xbar"], mu0, np.hypot(tau0, error)) if v["tau0"] else None
        at_point = c and stats.norm.logpdf(v["xbar"], c, error)
    else:
        posterior, _, future = normal_gamma(v)
        has_factor = v["kappa0"] and v["nu0"] and c is not None
        evidence, at_point = _evidences_without_sd(v) if has_factor else (None, None)
    return posterior, [future], None if None in (evidence, at_point) else evidence - at_point


class Difference:
    """By tanh-sinh quadrature over the quantiles of one group, in the upper or the lower tail."""

    def __init__(self, first, second):
        self.first, self.second = first, second

    def mean(self):
        return self.first.mean() - self.second.mean()

    def std(self):
        return np.hypot(self.first.std(), self.second.std())

    @staticmethod
    def _average(f, y, low, high):
        a, b = y.cdf([low, high])
        if b - a < 1e-15:
            return 0

        def height(u):
            return np.nan_to_num(f(y.ppf(np.clip(u, 1e-30, 1))), posinf=0)

        return integrate.tanhsinh(height, a, b, minlevel=4, maxlevel=7, rtol=1e-12).integral

    def _below(self, x, y, r, d):
        if r * y.std() > 1.5 * x.std():
            return 1 - self._below(y, x, 1 / r, -d / r)
        high = (x.support()[1] - d) / r
        return y.sf(high) + self._average(lambda v: x.cdf(r * v + d), y, -d / r, high)

    def cdf(self, d):
        return self._below(self.first, self.second, 1, d)

    def sf(self, d):
        return 1 - self.cdf(d)

    def ratio_cdf(self, r):
        return self._below(self.first, self.second, r, 0)

    def odds_ratio_cdf(self, r):
        x, y = self.first.args, self.second.args
        if special.polygamma(1, y).sum() > 1.5 * special.polygamma(1, x).sum():
            return 1 - Difference(self.second, self.first).odds_ratio_cdf(1 / r)
        odds = stats.betaprime(*x)
        return self._average(lambda v: odds.cdf(r * v), stats.betaprime(*y), 0, np.inf)

    def pdf(self, d):
        x, y = self.first, self.second
        if y.std() > x.std():
            x, y, d = y, x, -d
        return self._average(lambda v: x.pdf(v + d), y, -d, x.support()[1] - d)


class BehrensFisher:
    """Given the first variance's share, the difference is a Student-t: Ruben's mixture (1960)."""

    def __init__(self, first, second):
        self.first, self.second = first, second
        self.degrees, centres, self.scales = np.array([first.args, second.args]).T
        self.centre = centres[0] - centres[1]

    mean = Difference.mean
    std = Difference.std

    def _mixed(self, f):
        (m, n), (s, t) = self.degrees, self.scales

        def height(u):
            share = stats.beta.ppf(u, m / 2, n / 2)
            rest = stats.beta.isf(u, n / 2, m / 2)
            with np.errstate(divide="ignore"):
                return f(np.sqrt((m * s**2 / share + n * t**2 / rest) / (m + n)), m + n)

        return integrate.tanhsinh(height, 0, 1, minlevel=4, maxlevel=7, rtol=1e-12).integral

    def cdf(self, d):
        return self._mixed(lambda scale, df: stats.t.cdf((d - self.centre) / scale, df))

    def sf(self, d):
        return self._mixed(lambda scale, df: stats.t.sf((d - self.centre) / scale, df))

    def pdf(self, d):
        return self._mixed(lambda scale, df: stats.t.pdf((d - self.centre) / scale, df) / scale)


def two_means(v, variances):
    n, xbar, s = (np.array([v[name + "1"], v[name + "2"]]) for name in ("n", "xbar", "s"))
    degrees = n - 1
    if variances == "equal":
        s, degrees = np.full(2, np.average(s**2, weights=degrees) ** 0.5), np.full(2, degrees.sum())
        gap = stats.t(degrees[0], xbar[0] - xbar[1], s[0] * (1 / n).sum() ** 0.5)
    else:
        gap = BehrensFisher(*map(stats.t, degrees, xbar, s / n**0.5))
    return gap, list(map(stats.t, degrees, xbar, s * (1 + 1 / n) ** 0.5)), None


def two_groups(model, v):
    update, names, prior = {
        "two_proportions": (_beta, ("k", "n"), ("a", "b")),
        "two_rates": (_gamma, ("total", "exposure"), ("shape", "rate")),
    }[model]
    data = np.array([[v[name + group] for name in names] for group in "12"])
    (first, one), (second, two) = update(v, *data[0], "1"), update(v, *data[1], "2")
    is_shared = _prior(v, prior, "1") == _prior(v, prior, "2")
    pooled = update(v, *data.sum(0), "1")[1] if is_shared else None
    futures = [_counts(each, v["m"]) for each in (first, second)]
    return Difference(first, second), futures, None if pooled is None else one + two - pooled


def posterior_of(model, outcome):
    """The posterior, the predictives, and the log of BF10."""
    if model == "two_means":
        return two_means(outcome["values"], outcome["shown"]["variances"])
    return (two_groups if model.startswith("two") else one_group)(model, outcome["values"])

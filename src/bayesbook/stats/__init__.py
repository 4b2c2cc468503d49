"""The chapter's mathematics, on numpy and scipy alone."""

from bayesbook.stats.beta import Beta
from bayesbook.stats.discrete import discrete_posterior
from bayesbook.stats.grid import GridDensity
from bayesbook.stats.intervals import Interval, coverage, wald, wilson, z_interval
from bayesbook.stats.mcmc import Chain, autocorrelation, effective_sample_size, metropolis, r_hat
from bayesbook.stats.models import BetaBinomial, Logistic, NormalNormal, RippledBinomial
from bayesbook.stats.normal import Normal

__all__ = [
    "Beta",
    "BetaBinomial",
    "Chain",
    "GridDensity",
    "Interval",
    "Logistic",
    "Normal",
    "NormalNormal",
    "RippledBinomial",
    "autocorrelation",
    "coverage",
    "discrete_posterior",
    "effective_sample_size",
    "metropolis",
    "r_hat",
    "wald",
    "wilson",
    "z_interval",
]

"""Bayes' theorem over finitely many hypotheses."""

import numpy as np
from numpy.typing import ArrayLike

from bayesbook.stats.checks import Floats


def discrete_posterior(prior: ArrayLike, likelihood: ArrayLike) -> Floats:
    """Prior times likelihood, scaled to sum to 1. Neither needs to be normalised."""
    weights, fits = np.asarray(prior, dtype=float), np.asarray(likelihood, dtype=float)
    if weights.shape != fits.shape:
        raise ValueError(f"prior has {weights.size} values but likelihood has {fits.size}")
    for name, values in (("prior", weights), ("likelihood", fits)):
        if not (np.isfinite(values) & (values >= 0)).all():
            raise ValueError(f"{name} must hold finite values, 0 or more")
    joint = weights * fits
    if not joint.any():
        raise ValueError("the data are impossible under every hypothesis that the prior allows")
    return np.asarray(joint / joint.sum())

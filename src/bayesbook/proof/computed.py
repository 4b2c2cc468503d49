"""What the book computes for each published number outside the lab, in `published.json`'s shape."""

from bayesbook import examples
from bayesbook.stats import Beta


def _shapes(posterior: Beta) -> dict[str, float]:
    return {"a": posterior.a, "b": posterior.b}


def _summary(posterior: Beta) -> dict[str, float]:
    return _shapes(posterior) | {"mean": posterior.mean, "map": posterior.mode}


def example_values() -> dict[str, object]:
    flat, strong = examples.e1_flat.posterior, examples.e1_strong.posterior
    masses = examples.e2.posterior
    credible, confidence = masses.interval(), examples.e2.confidence_interval()
    return {
        "e1_flat": _summary(flat),
        "e1_strong": _shapes(strong) | {"mean": strong.mean},
        "e2": {name: getattr(masses, name) for name in ("precision", "variance", "mean", "sd")},
        "e3": {
            "credible_lower": credible.lower,
            "credible_upper": credible.upper,
            "confidence_lower": confidence.lower,
            "confidence_upper": confidence.upper,
        },
        "e4": {"eight_draw_mean": examples.e4_draws.mean(), "next_head": flat.predictive(1)[1]},
    }


def figure_values() -> dict[str, object]:
    chain = examples.fig4.chain
    return {
        "prior_posterior": _summary(examples.fig1.posterior) | {"mle": examples.fig1.mle},
        "conjugate_update": [
            _shapes(stage.posterior) | {"n": stage.n} for stage in examples.fig2.stages
        ],
        "credible_vs_ci": examples.fig3.model.posterior.interval()._asdict(),
        "bayes_mcmc": chain.interval()._asdict() | {"acceptance": chain.acceptance},
    }

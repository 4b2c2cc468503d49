from dataclasses import asdict

from bayesbook.content.examples import e1_flat, fig3

start = asdict(e1_flat.prior) | {"seed": fig3.seed, "n": e1_flat.n, "theta": e1_flat.mle}

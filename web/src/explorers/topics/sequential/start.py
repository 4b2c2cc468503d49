from dataclasses import asdict

from bayesbook.content.examples import fig2, fig3

start = {"a": 2, "b": 10, "seed": fig3.seed}
given = {"tosses": fig2.tosses, "theta": fig2.theta, "first": asdict(fig2.prior)}

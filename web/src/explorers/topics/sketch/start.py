from bayesbook.content.examples import e1_flat, fig3

start = {"n": e1_flat.n, "k": e1_flat.k, "seed": fig3.seed, "theta": e1_flat.mle}

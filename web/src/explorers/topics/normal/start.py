from bayesbook.content.examples import e2

prior = {"mu0": e2.prior.mean, "tau0": e2.prior.sd}
start = prior | {"xbar": e2.xbar, "sigma": e2.data_variance**0.5, "n": e2.n}
given = {"centre": e2.prior.mean}

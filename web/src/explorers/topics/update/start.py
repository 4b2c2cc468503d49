from dataclasses import asdict

from bayesbook.content.examples import e1_flat

start = asdict(e1_flat.prior) | {"n": e1_flat.n, "k": e1_flat.k}

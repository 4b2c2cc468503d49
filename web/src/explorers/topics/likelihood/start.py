from bayesbook.content.examples import e1_flat

start = {"theta": 0.5}
given = {"n": e1_flat.n, "k": e1_flat.k}

from dataclasses import asdict

from bayesbook.content.examples import e1_flat, e1_strong

start = {"n": e1_flat.n}
given = {
    "pocket": asdict(e1_strong.prior),
    "magician": asdict(e1_flat.prior),
    "share": e1_flat.mle,
}

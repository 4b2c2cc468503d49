from dataclasses import asdict

from bayesbook.content.examples import e1_flat

start = asdict(e1_flat.posterior)

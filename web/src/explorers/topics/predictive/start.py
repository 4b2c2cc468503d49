from dataclasses import asdict

from bayesbook.content.examples import ten_more_tosses

start = asdict(ten_more_tosses.posterior) | {"m": 10}

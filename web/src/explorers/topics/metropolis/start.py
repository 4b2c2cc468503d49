from dataclasses import asdict

from bayesbook.content.examples import fig3, rippled
from bayesbook.content.exercises import BANK
from bayesbook.publish.lab import Lab

start = {"seed": fig3.seed}


def given(lab: Lab) -> dict[str, object]:
    chain = BANK.published(14).parameters
    return {
        "lab": {"data": lab.variables.data.tolist(), "start": 0, "step": 0.6},
        "rippled": asdict(rippled) | {name: chain[name] for name in ("start", "step")},
    }

"""The checks that every variant passes before a student sees it."""

from collections import Counter
from collections.abc import Hashable, Sequence, Set
from itertools import combinations

import numpy as np

from bayesbook.messages import Message, say
from bayesbook.questions.model import Bounds, Mistake, NumberField
from bayesbook.questions.problem import Family, Problem, apart

_ATTEMPTS = 2_000


class NoVariantError(Exception):
    """Its argument is the `Message` that says why most of the candidates were rejected."""


def _outcome(mistake: Mistake, field: NumberField) -> Bounds:
    return mistake.bounds(field) if field.name in mistake.values else field.bounds


def unfairness(problem: Problem) -> Message | None:
    """Why a student could be marked wrongly, or be told of a mistake that was not made."""
    for field, objection in zip(problem.fields, problem.objections, strict=True):
        if field.probability and not 0 <= field.answer <= 1:
            return say("not_a_probability", name=field.name)
        if objection:
            return objection
    for mistake in problem.mistakes:
        if not mistake.values:
            return say("mistake_is_right", mistake=mistake.key)
    outcomes = {m.key: [_outcome(m, field) for field in problem.fields] for m in problem.mistakes}
    for one, other in combinations(outcomes, 2):
        if not any(map(apart, outcomes[one], outcomes[other])):
            return say("mistakes_alike", one=one, other=other)
    return None


def gives_away(one: Problem, other: Problem) -> bool:
    """Whether they share data, a posterior or an answer, or one states the other's answer."""
    return bool(
        one.facts & other.facts
        or one.rounded_answers & (other.rounded_answers | other.givens)
        or other.rounded_answers & one.givens
    )


def draw_fair(
    family: Family, rng: np.random.Generator, known: Set[Hashable], beside: Sequence[Problem] = ()
) -> Problem:
    """A fair variant that uses none of the `known` facts, and if it can, suits those `beside`."""
    causes: Counter[Message] = Counter()
    second_best = unfair = None
    for _ in range(_ATTEMPTS):
        problem = family.draw(rng)
        if not problem.is_sensible():
            causes[say("requirements_unmet")] += 1
        elif not known.isdisjoint(problem.facts):
            causes[say("numbers_used")] += 1
        elif cause := unfairness(problem):
            # Weighted, since these candidates got furthest and so say most.
            causes[cause] += _ATTEMPTS
            unfair = problem
        elif any(gives_away(problem, other) for other in beside):
            second_best = second_best or problem
        else:
            return problem
    if second_best:
        return second_best
    if unfair:
        # A wrong method also makes every draw unfair, and its own complaint says more.
        unfair.check_methods()
    raise NoVariantError(say("no_variant", draws=_ATTEMPTS, cause=causes.most_common(1)[0][0]))

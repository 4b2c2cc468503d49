"""The numbers of one question: what is given, the answers, and what each mistake yields."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from functools import cached_property
from typing import Any, Protocol

import numpy as np

from bayesbook.locale.numerals import fixed
from bayesbook.messages import Message, say
from bayesbook.questions.model import Bounds, Mistake, NumberField
from bayesbook.questions.rounding import Allowance, Routes, Step, allowances

Values = dict[str, float]
Parameters = Mapping[str, Any]
"""By name; the whole ones are `int`."""

# Numbers that some statement holds whatever is drawn: levels, the flat prior, the sampler's
# settings. An answer equal to one would leave no variant of that exercise to stand beside it.
_ALWAYS_GIVEN = frozenset({0.025, 0.05, 0.95, 0.975, 95, 1, 2, 3, 0.5, 0.08})


def widest_tolerance(field: NumberField) -> float:
    """1% of the answer, kept between 2 and 5 in the last place. More would pass wrong answers."""
    last_place = 10.0**-field.decimals
    return min(max(abs(field.answer) / 100, 2 * last_place), 5 * last_place)


def whole(name: str, answer: float, follows: tuple[str, ...] = (), unit: str = "") -> NumberField:
    return NumberField(name, "", answer, tolerance=0, decimals=0, follows=follows, unit=unit)


def rounded(
    name: str,
    answer: float,
    decimals: int = 3,
    *,
    probability: bool = True,
    follows: tuple[str, ...] = (),
    unit: str = "",
) -> NumberField:
    """Rounding moves a value by up to 0.5 of the last place; 0.6 lets a tie go either way."""
    tolerance = 6 / 10 ** (decimals + 1)
    return NumberField(
        name, "", answer, tolerance, decimals, probability, follows=follows, unit=unit
    )


def between(rng: np.random.Generator, low: int, high: int) -> int:
    return int(rng.integers(low, high, endpoint=True))


def tidy_number(value: float) -> float:
    """Without binary noise, and an `int` if whole, so that it prints as it was meant."""
    value = float(f"{value:.12g}")
    return int(value) if value.is_integer() else value


def apart(one: Bounds, other: Bounds) -> bool:
    return one[1] + 1e-9 < other[0] or other[1] + 1e-9 < one[0]


class Problem(ABC):
    @property
    @abstractmethod
    def parameters(self) -> Values:
        """The numbers that the statement gives."""

    @abstractmethod
    def solve(self) -> tuple[NumberField, ...]:
        """The fields, without their labels."""

    @abstractmethod
    def solve_wrongly(self) -> dict[str, Values]:
        """What each known mistake puts in the fields."""

    def routes(self, step: Step) -> Routes:
        """Each right method, with `step` applied to every result that would be written down."""
        return {}

    def is_sensible(self) -> bool:
        """Whether the numbers are believable and as hard as the published ones."""
        return True

    def check_methods(self) -> None:  # noqa: B027
        """Complains if a method that its author gave does not end at the answer."""

    @property
    def facts(self) -> set[Hashable]:
        """Its data and posterior. Two problems that share one help to solve each other."""
        return {tuple(self.parameters.items())}

    @property
    def names(self) -> Mapping[str, object]:
        """What its text may use."""
        return {"p": self}

    @property
    def mistake_windows(self) -> dict[str, dict[str, Bounds]]:
        return {}

    @cached_property
    def solved(self) -> tuple[NumberField, ...]:
        return self.solve()

    @cached_property
    def allowances(self) -> list[Allowance]:
        return allowances(self.solved, self.routes)

    @cached_property
    def mistakes(self) -> tuple[Mistake, ...]:
        """Without their words, and in only the fields where they would be marked wrong."""
        bounds = {careful.name: careful.bounds for careful, _ in self.allowances}
        windows = self.mistake_windows

        def spoiled(values: Values) -> Values:
            return {n: v for n, v in values.items() if not bounds[n][0] <= v <= bounds[n][1]}

        return tuple(
            Mistake(key, "", "", spoiled(values), windows.get(key, {}))
            for key, values in self.solve_wrongly().items()
        )

    def _objection(self, field: NumberField) -> Message | None:
        """Why this field's tolerance would let through what is not the right answer."""
        (own,) = (each.tolerance for each in self.solved if each.name == field.name)
        if field.tolerance > max(own, widest_tolerance(field)):
            return say("rounding_too_far", name=field.name)
        nearest = min(abs(field.answer - given) for given in self.givens)
        if nearest <= 2 * field.tolerance and field.form != "option":
            return say("near_given", name=field.name)
        for mistake in self.mistakes:
            if field.name in mistake.values and not apart(field.bounds, mistake.bounds(field)):
                return say("near_mistake", mistake=mistake.key, name=field.name)
        return None

    @cached_property
    def objections(self) -> list[Message | None]:
        """For each field, why it cannot pass steps that were rounded to three decimals."""
        return [self._objection(hasty) for _, hasty in self.allowances]

    @cached_property
    def fields(self) -> tuple[NumberField, ...]:
        return tuple(
            careful if objection else hasty
            for (careful, hasty), objection in zip(self.allowances, self.objections, strict=True)
        )

    @cached_property
    def givens(self) -> frozenset[float]:
        return _ALWAYS_GIVEN.union(self.parameters.values())

    @cached_property
    def rounded_answers(self) -> frozenset[float]:
        values = (field for field in self.fields if field.form != "option")
        return frozenset(float(fixed(field.answer, field.decimals)) for field in values)


class Family(Protocol):
    """Makes an exercise's problems. A subclass of `Problem` is one, through class methods."""

    def draw(self, rng: np.random.Generator) -> Problem:
        """A candidate, which may yet be rejected."""

    def given(self, parameters: Parameters) -> Problem:
        """The problem that has these `parameters`."""

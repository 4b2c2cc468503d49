"""A set of exercises, and their numbers: as published, for practice, or for one student."""

import math
import re
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import yaml

from bayesbook.errors import UserError
from bayesbook.paths import sources
from bayesbook.questions.exercise import About, Exercise, from_folder, from_text
from bayesbook.questions.model import NumberField, Question
from bayesbook.questions.problem import Problem, tidy_number

FIRST_OWN_NUMBER = 101
"""Questions that an instructor brings are numbered from here, clear of the book's."""


@dataclass(frozen=True)
class Group:
    key: str
    title: str
    introduction: str
    numbers: tuple[int, ...]
    page: int = 1
    """Which page of exercises holds it, and which page of solutions."""


class Bank:
    def __init__(self, exercises: Mapping[int, Exercise], groups: Iterable[Group] = ()) -> None:
        self._exercises = dict(sorted(exercises.items()))
        self.numbers = tuple(self._exercises)
        self.groups = tuple(groups)
        self.consulted: set[int] = set()
        """The exercises asked for since this was last cleared, so a page can depend on them."""

    @classmethod
    def from_folders(cls, root: Path, names: Mapping[str, object]) -> "Bank":
        """Every `NN-name/` under `root`, whose texts and formulas may use the `names`."""
        headings = yaml.safe_load((root / "groups.yml").read_bytes())
        exercises: dict[int, Exercise] = {}
        for folder in sorted({path.parent for path in sources(root, "*/*.md")}):
            match = re.fullmatch(r"(0[1-9]|[1-9][0-9])-[a-z0-9-]+", folder.name)
            if not match:
                raise UserError(f"{folder}: name it like 05-beta-update")
            if int(match[1]) in exercises:
                twins = " and ".join(sorted(each.name for each in root.glob(f"{match[1]}-*")))
                raise UserError(f"{root}: each needs a number of its own, but {twins} share one")
            exercise = exercises[int(match[1])] = from_folder(int(match[1]), folder, names)
            if exercise.about.group not in headings:
                group, known = exercise.about.group, ", ".join(headings)
                raise UserError(f"{folder}: groups.yml has no group '{group}'; it has {known}")
        members = {
            key: tuple(number for number, each in exercises.items() if each.about.group == key)
            for key in headings
        }
        groups = (Group(key, numbers=each, **headings[key]) for key, each in members.items())
        return cls(exercises, (group for group in groups if group.numbers))

    def with_file(self, text: str, name: str) -> "Bank":
        """This bank and one more question, whose number is the last of the new `numbers`."""
        number = max((FIRST_OWN_NUMBER - 1, *self.numbers)) + 1
        return Bank({**self._exercises, number: from_text(number, text, name)}, self.groups)

    def _exercise(self, number: int) -> Exercise:
        if number not in self._exercises:
            raise ValueError(f"there is no exercise {number}")
        self.consulted.add(number)
        return self._exercises[number]

    def about(self, number: int) -> About:
        return self._exercise(number).about

    def on_page(self, page: int) -> list[int]:
        return sorted(n for group in self.groups if group.page == page for n in group.numbers)

    def published(self, number: int) -> Question:
        """The exercise as the book prints it. Only this text may link to the book."""
        return self._exercise(number).published_question

    def marked_solution(self, number: int) -> str:
        """The published solution with the marks that the proof reads. Only a page can hold them."""
        exercise = self._exercise(number)
        return exercise.question(exercise.published, in_book=True, on_site=True).solution

    def plots(self, number: int) -> str:
        """MyST that follows the published solution in the book."""
        return self._exercise(number).plots()

    def practice(self, number: int) -> list[Question]:
        """The fixed public variants, if it has any."""
        return list(self._exercise(number).practice_questions)

    @cached_property
    def _public_facts(self) -> frozenset[Hashable]:
        """All that the site gives a worked solution for."""
        in_book = (each for number, each in self._exercises.items() if number < FIRST_OWN_NUMBER)
        problems = (problem for each in in_book for problem in (each.published, *each.practice))
        return frozenset(fact for problem in problems if problem for fact in problem.facts)

    def sheet(self, numbers: Iterable[int], seed: str) -> list[Question]:
        """One student's questions. The order of `numbers` does not change what is drawn."""
        wanted = list(numbers)
        drawn: dict[int, Problem] = {}
        for number in sorted(set(wanted)):
            if self.about(number).varies:
                beside = list(drawn.values())
                drawn[number] = self._exercises[number].draw(seed, self._public_facts, beside)
        return [
            self._exercises[n].question(drawn[n]) if n in drawn else self.published(n)
            for n in wanted
        ]

    def renewed(self, question: Question) -> Question:
        """A stored question under today's judging rules, or as it is if it is not recognised."""
        exercise = self._exercises.get(question.number)
        if not (exercise and exercise.family):
            return question
        try:
            given = {name: tidy_number(value) for name, value in question.parameters.items()}
            today = exercise.question(exercise.family.given(given))
        except (LookupError, ValueError, TypeError, ArithmeticError, UserError):
            return question
        if not _same_answers(question, today):
            return question
        fields = (
            replace(
                old,
                tolerance=max(old.tolerance, new.tolerance),
                rounding_reach=new.rounding_reach,
                follows=new.follows,
            )
            if isinstance(old, NumberField) and isinstance(new, NumberField)
            else old
            for old, new in zip(question.fields, today.fields, strict=True)
        )
        return replace(
            question, fields=tuple(fields), mistakes=today.mistakes, starter=today.starter
        )


def _same_answers(one: Question, other: Question) -> bool:
    return len(one.fields) == len(other.fields) == len(other.value_fields) and all(
        (a.name, a.decimals) == (b.name, b.decimals)
        and math.isclose(a.answer, b.answer, rel_tol=1e-9, abs_tol=1e-9)
        for a, b in zip(one.value_fields, other.value_fields, strict=True)
    )

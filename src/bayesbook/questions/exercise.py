"""One exercise, read from its folder or from a single file. See docs/exercises.md."""

import hashlib
import runpy
from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import cast

import numpy as np

from bayesbook.errors import UserError
from bayesbook.paths import sources
from bayesbook.questions import declared, lint, sandbox, symbolic
from bayesbook.questions.errors import QuestionError
from bayesbook.questions.fairness import NoVariantError, draw_fair
from bayesbook.questions.formula import Formula
from bayesbook.questions.model import Question
from bayesbook.questions.problem import Family, Problem, tidy_number
from bayesbook.questions.rounding import equals
from bayesbook.questions.source import Entry, Source, read_source
from bayesbook.questions.wording import Wording
from bayesbook.render import templating

_REQUIRED_IN_BOOK = ("level", "group", "tests", "section")
_WORDS = ("group", "tests", "section", "tool", "alt")
_KEYS = ("level", *_WORDS, "published", "practice", *declared.KEYS, *symbolic.KEYS)
_LONGEST_FILE = 40_000
_TRIALS = 20
_TRIAL_SECONDS = 20


@dataclass(frozen=True)
class About:
    level: int
    group: str
    tests: str
    """What it tests, in a few Bengali words."""
    section: str
    """The label of the section that it draws on, such as `sec-2-3`."""
    varies: bool
    practised: bool
    tool: str
    """A tool that can read out one of its answers or more, whatever numbers are drawn."""
    alt: str
    """Describes the picture that its solution's code draws, if it draws one."""


class Exercise:
    def __init__(
        self,
        number: int,
        source: Source,
        names: Mapping[str, object],
        fill: Callable[..., str],
        *,
        family: Family | None = None,
        plots: Wording | None = None,
    ) -> None:
        self.number, self._names, self._plots = number, names, plots
        self._front = front = source.front.mapping(_KEYS)
        self.wording = Wording(source.file, source.template, fill, front)
        self.family, varies = family, family is not None
        if stated := [key for key in declared.KEYS if key in front]:
            if family or not front.keys() & {"answers", "formulas"}:
                raise front[stated[0]].error("formulas_need_answers")
            self.family = declared.Declared(front, names)
            varies = self.family.varies
        if "practice" in front and not varies:
            raise front["practice"].error("practice_needs_parameters")
        level = front["level"].integer(1, 3) if "level" in front else 2
        words = {key: front[key].text() if key in front else "" for key in _WORDS}
        self.about = About(level, varies=varies, practised="practice" in front, **words)

    def draw(self, seed: str, known: Set[Hashable], beside: Sequence[Problem] = ()) -> Problem:
        assert self.family
        digest = hashlib.sha256(f"{self.number}:{seed}".encode()).digest()
        try:
            return draw_fair(
                self.family, np.random.default_rng(int.from_bytes(digest)), known, beside
            )
        except NoVariantError as error:
            where = self._front.get("parameters")
            line = where.node.start_mark.line if where else None
            raise self.wording.error(line, "because", cause=error.args[0]) from error

    def _given(self, entry: Entry) -> Problem:
        if not self.family:
            raise entry.error("formulas_need_answers")
        values = {
            name: tidy_number(Formula(each, self._names).number(self._names.__getitem__))
            for name, each in entry.mapping().items()
        }
        try:
            problem = self.family.given(values)
        except KeyError as error:
            raise entry.error("missing", name=error.args[0]) from error
        if unused := values.keys() - problem.parameters.keys():
            raise entry.error("not_a_parameter", name=min(unused))
        return problem

    @cached_property
    def published(self) -> Problem | None:
        """With the numbers that its file names, or else with numbers drawn once and for all."""
        if "published" in self._front:
            return self._given(self._front["published"])
        if not self.family:
            return None
        return self.draw("published", set()) if self.about.varies else self.family.given({})

    def checked(self) -> Problem | None:
        """The published problem, once its author's methods are seen to end at its answers."""
        if self.published:
            self.published.check_methods()
        return self.published

    @cached_property
    def practice(self) -> tuple[Problem, ...]:
        """Those listed, or so many drawn. No other exercise has a say in them."""
        if not (self.published and (entry := self._front.get("practice"))):
            return ()
        if entry.is_list:
            return tuple(map(self._given, entry.items()))
        known, problems = set(self.published.facts), []
        for place in range(entry.integer(1, 20)):
            problems.append(self.draw(f"practice {place}", known))
            known |= problems[-1].facts
        return tuple(problems)

    def question(
        self, problem: Problem | None, *, in_book: bool = False, on_site: bool = False
    ) -> Question:
        level = self.about.level
        return self.wording.question(self.number, level, problem, in_book=in_book, on_site=on_site)

    @cached_property
    def published_question(self) -> Question:
        return self.question(self.checked(), in_book=True)

    @cached_property
    def practice_questions(self) -> tuple[Question, ...]:
        return tuple(map(self.question, self.practice))

    def plots(self) -> str:
        names = self.published.names if self.published else {}
        return self._plots.filled(names).strip() if self._plots else ""


def _family_in(path: Path) -> Family:
    """The one subclass of `Problem` that a Python file defines."""
    # Not imported, since Python's cached bytecode can miss a second save within one second.
    names = runpy.run_path(str(path), run_name=str(path))
    classes = (each for each in names.values() if isinstance(each, type))
    found = [each for each in classes if issubclass(each, Problem) and each.__module__ == str(path)]
    if len(found) != 1:
        raise UserError(f"{path}: it must define exactly one subclass of Problem")
    return cast(Family, found[0])


def from_folder(number: int, folder: Path, names: Mapping[str, object]) -> Exercise:
    """One of the book's own, whose text may use all that a page may."""
    text, plots, code = folder / "exercise.md", folder / "plots.md", sources(folder, "*.py")
    if not text.is_file() or len(code) > 1:
        has = ", ".join(path.name for path in sources(folder, "*"))
        raise UserError(f"{folder}: it needs exercise.md and at most one .py file, but has {has}")
    source = read_source(text.read_text(encoding="utf-8"), str(text))
    source.front.mapping(_KEYS, required=_REQUIRED_IN_BOOK)
    fill = partial(templating.fill, equals=equals, **names)
    return Exercise(
        number,
        source,
        {**sandbox.NAMES, **names},
        fill,
        family=_family_in(code[0]) if code else None,
        plots=Wording(str(plots), plots.read_text("utf-8-sig"), fill) if plots.is_file() else None,
    )


def from_text(number: int, text: str, file: str) -> Exercise:
    """Anyone's question. It is tried here, so that a fault shows before any sheet is drawn."""
    if len(text) > _LONGEST_FILE:
        raise QuestionError(file, None, "file_too_long", limit=_LONGEST_FILE)
    exercise = Exercise(number, read_source(text, file), sandbox.NAMES, sandbox.fill)
    with sandbox.time_limit(_TRIAL_SECONDS):
        problems = [exercise.checked()]
        for trial in range(_TRIALS if exercise.about.varies else 0):
            problems.append(problem := exercise.draw(f"trial {trial}", set()))
            problem.check_methods()
        questions = [exercise.question(problem) for problem in problems]
        lint.check_text(exercise.wording, questions)
        if isinstance(exercise.family, declared.Declared):
            lint.check_numbers(exercise.wording, exercise.family, questions)
    return exercise

"""Joins a problem's numbers to its text, whose parts each begin with a line `@ kind`."""

import re
import traceback
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from jinja2 import TemplateSyntaxError

from bayesbook.questions import symbolic
from bayesbook.questions.errors import QuestionError
from bayesbook.questions.model import (
    Choice,
    ChoiceField,
    Field,
    FormulaField,
    Mistake,
    NumberField,
    Option,
    Question,
)
from bayesbook.questions.problem import Problem
from bayesbook.questions.sandbox import cause_of
from bayesbook.questions.source import Entry

_HEADING = re.compile(r"\n@ (.+)")
_FIELD = re.compile(r"field [A-Za-z]\w*", re.ASCII)
OPTION = re.compile(r"\n[ \t]*[-*] \[([ xX]?)\] ")
_PLAIN_KINDS = ("title", "statement", "hint", "check", "checklist", "starter", "solution")


@dataclass(frozen=True)
class Wording:
    file: str
    template: str
    fill: Callable[..., str]
    """Takes the template, and names by keyword."""
    front: Mapping[str, Entry] = field(default_factory=dict)

    def error(self, line: int | None, key: str, /, **values: object) -> QuestionError:
        return QuestionError(self.file, line, key, **values)

    def filled(self, names: Mapping[str, object]) -> str:
        try:
            return self.fill(self.template, **names)
        except TemplateSyntaxError as error:
            raise self.error(error.lineno, "because", cause=cause_of(error)) from error
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == "<template>"]
            line = lines[-1] if lines else None
            raise self.error(line, "because", cause=cause_of(error)) from error

    def _error(self, heading: str, key: str, nth: int = 0, /, **values: object) -> QuestionError:
        lines = enumerate(self.template.split("\n"), 1)
        found = [number for number, line in lines if line.split() == ["@", *heading.split()]]
        return self.error(found[nth] if nth < len(found) else None, key, **values)

    def _parts(self, text: str, headings: list[str]) -> defaultdict[str, list[str]]:
        _, *pieces = _HEADING.split("\n" + text)
        parts = defaultdict(list)
        for line, body in zip(pieces[::2], pieces[1::2], strict=True):
            heading = " ".join(line.split())
            is_choice = _FIELD.fullmatch(heading) and OPTION.search(body)
            if heading not in headings and not is_choice:
                allowed = ", ".join(headings)
                raise self._error(heading, "no_such_part", name=heading, allowed=allowed)
            parts[heading].append(body.strip())
        return parts

    def _two_pieces(self, text: str, heading: str, nth: int = 0) -> tuple[str, str]:
        first, _, rest = text.partition("\n")
        if not rest.strip():
            raise self._error(heading, "needs_explanation", nth, text=first)
        return first.strip(), rest.strip()

    def _choice(self, nth: int, text: str) -> Choice:
        prompt, *pieces = OPTION.split(text)
        options = []
        for mark, body in zip(pieces[::2], pieces[1::2], strict=True):
            claim, explanation = self._two_pieces(body, "check", nth)
            options.append(Option(claim, mark.lower() == "x", explanation))
        if sum(option.right for option in options) != 1:
            raise self._error("check", "one_right_option", nth)
        return Choice(prompt.strip(), tuple(options))

    def _field(self, heading: str, text: str, worked: NumberField | FormulaField | None) -> Field:
        """A list of options makes it a choice. The right one is ticked, or else `worked` out."""
        label, *pieces = OPTION.split("\n" + text)
        if isinstance(worked, FormulaField) or (worked and not pieces):
            return replace(worked, label=text)
        options = tuple(" ".join(option.split()) for option in pieces[1::2])
        if not label.strip() or len(options) < 2 or len(set(options) - {""}) < len(options):
            raise self._error(heading, "bad_options")
        right = {place for place, mark in enumerate(pieces[::2], 1) if mark.strip()}
        if worked:
            if worked.form != "option" or worked.answer not in range(1, len(options) + 1):
                raise self._error(heading, "not_an_option", name=worked.name, count=len(options))
            right.add(int(worked.answer))
        if len(right) != 1:
            raise self._error(heading, "one_right_option")
        name, follows = heading.removeprefix("field "), worked.follows if worked else ()
        return ChoiceField(name, label.strip(), right.pop(), options, follows)

    def question(
        self, number: int, level: int, problem: Problem | None, *, in_book: bool, on_site: bool
    ) -> Question:
        names = {"in_book": in_book, "on_site": on_site, **(problem.names if problem else {})}

        def numbers_in(formula: str) -> str:
            return replace(self, template=formula).filled(names) if "<<" in formula else formula

        formulas = symbolic.formula_fields(self.front, numbers_in)
        fields: list[NumberField | FormulaField] = [*formulas, *(problem.fields if problem else ())]
        slips = {key: Mistake(key, "", "", {}) for each in formulas for key, _ in each.mistakes}
        mistakes = (slips | {m.key: m for m in (problem.mistakes if problem else ())}).values()
        parts = self._parts(
            self.filled(names),
            [*_PLAIN_KINDS]
            + [f"field {field.name}" for field in fields]
            + [f"mistake {mistake.key}" for mistake in mistakes],
        )

        def only(heading: str) -> str:
            if len(parts[heading]) != 1 or not parts[heading][0]:
                last = max(len(parts[heading]) - 1, 0)
                raise self._error(heading, "exactly_one_part", last, name=heading)
            return parts[heading][0]

        worked = {f"field {field.name}": field for field in fields}
        if len(worked) < len(fields):
            name = next(each.name for each in formulas if worked[f"field {each.name}"] is not each)
            raise self.front["formulas"].error("name_taken", name=name)
        asked = [each for each in {**worked, **parts} if each.startswith("field ")]
        explained = []
        for mistake in mistakes:
            heading = f"mistake {mistake.key}"
            name, feedback = self._two_pieces(only(heading), heading)
            explained.append(replace(mistake, name=name, feedback=feedback))
        return Question(
            number=number,
            title=only("title"),
            level=level,
            statement=only("statement"),
            hints=tuple(parts["hint"]),
            solution=only("solution"),
            fields=tuple(self._field(each, only(each), worked.get(each)) for each in asked),
            mistakes=tuple(each for each in explained if each.values or each.key in slips),
            self_checks=tuple(self._choice(*each) for each in enumerate(parts["check"])),
            checklist=tuple(
                line.removeprefix("- ") for part in parts["checklist"] for line in part.splitlines()
            ),
            starter="\n".join(parts["starter"]),
            parameters=problem.parameters if problem else {},
            working=symbolic.working(self.front, numbers_in),
        )

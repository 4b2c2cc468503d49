"""Slips in an instructor's question that fill in without error, and would mislead a class."""

import difflib
import re
from collections.abc import Iterator, Sequence

from bayesbook.locale.numerals import fixed
from bayesbook.proof.arithmetic import claims
from bayesbook.questions.declared import Declared
from bayesbook.questions.model import ChoiceField, Question
from bayesbook.questions.wording import OPTION, Wording
from bayesbook.render.javascript import ScriptError
from bayesbook.render.markdown import formulas
from bayesbook.render.maths import typeset

_VARIANTS_READ = 4
"""Each costs a parse of every formula, and a false sum is false in nearly all."""
_OTHER_BRACES = re.compile(r"\{\{\s*(\w+)\s*(?:\|[^{}]*)?\}\}")
_ROUNDED = re.compile(r"<<\s*(\w+)\s*\|\s*(d|pct)\s*(?:\(\s*([0-9])\s*\))?\s*>>")


def _lines(wording: Wording, *parts: str) -> Iterator[tuple[int, str]]:
    """The file's lines and their numbers: those under these headings, or else all."""
    part = ""
    for number, line in enumerate(wording.template.split("\n"), 1):
        part = line[2:].strip() if line.startswith("@ ") else part
        if part and (not parts or part in parts):
            yield number, line


def _line_of(wording: Wording, text: str, tex: str) -> int:
    """Filling in loses the lines, so this is the one most like that on which the formula starts."""
    start = tex.strip().split("\n")[0]
    filled = next((line for line in text.split("\n") if start in line), start)
    lines = _lines(wording)
    return max(lines, key=lambda each: difflib.SequenceMatcher(None, filled, each[1]).ratio())[0]


def _texts(question: Question) -> Iterator[str]:
    yield from (question.title, question.statement, question.solution)
    yield from (*question.hints, *question.checklist)
    for field in question.fields:
        yield from (field.label, *(field.options if isinstance(field, ChoiceField) else ()))
    for mistake in question.mistakes:
        yield from (mistake.name, mistake.feedback)


def _check_formula(wording: Wording, text: str, tex: str, *, must_hold: bool) -> None:
    try:
        typeset(tex, display=True)
        false = [claim for claim in claims(tex) if claim.holds is False] if must_hold else []
    except ScriptError as error:
        line, detail = _line_of(wording, text, tex), str(error).split("error: ")[-1]
        raise wording.error(line, "bad_tex", tex=tex.strip(), detail=detail) from error
    if false:
        raise wording.error(_line_of(wording, text, tex), "false_sum", sum=false[0].text)


def check_text(wording: Wording, variants: Sequence[Question]) -> None:
    for number, line in _lines(wording, "statement"):
        if (option := OPTION.match("\n" + line)) and option[1].strip():
            raise wording.error(number, "tick_in_statement")
    for question in variants[:_VARIANTS_READ]:
        for text in _texts(question):
            for tex, _ in formulas(text):
                # A statement or an option may show a false sum on purpose.
                _check_formula(wording, text, tex, must_hold=text is question.solution)


def _check_shown_in_full(
    wording: Wording, family: Declared, question: Question, line: int, shown: re.Match[str]
) -> None:
    """Working from a number as the statement prints it must earn the marks."""
    name, places = shown[1], int(shown[3] or 0) + (2 if shown[2] == "pct" else 0)
    if name in family.answers or name not in {*family.parameters, *family.formulas}:
        return
    value = family.given(question.parameters).names[name]
    assert isinstance(value, int | float)
    printed = fixed(value, places)
    if float(printed) == value:
        return
    answers = family.answers_with(question.parameters, name, float(printed))
    for field in question.value_fields:
        low, high = field.bounds
        if not low - 1e-9 <= answers.get(field.name, field.answer) <= high + 1e-9:
            values = {"name": name, "value": value, "printed": printed, "field": field.name}
            raise wording.error(line, "rounded_in_statement", **values)


def check_numbers(wording: Wording, family: Declared, variants: Sequence[Question]) -> None:
    for number, line in _lines(wording):
        for braces in _OTHER_BRACES.finditer(line):
            if braces[1] in {*family.parameters, *family.formulas}:
                raise wording.error(number, "other_braces", text=braces[0], name=braces[1])
    for number, line in _lines(wording, "statement"):
        for shown in _ROUNDED.finditer(line):
            for question in variants:
                _check_shown_in_full(wording, family, question, number, shown)
    for name, answer in family.answers.items():
        fields = [field for each in variants for field in each.value_fields if field.name == name]
        if all(field.answer and field.bounds[0] <= 0 <= field.bounds[1] for field in fields):
            raise answer.formula.entry.error("always_zero", name=name, decimals=answer.decimals)

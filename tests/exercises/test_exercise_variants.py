"""What must hold of every variant and every sheet, on a class of made-up seeds."""

import json
import os
import re
import subprocess
import sys
import zlib
from collections import Counter
from itertools import combinations, permutations
from pathlib import Path

import pytest

from bayesbook.content.exercises import BANK
from bayesbook.locale.numerals import fixed, latin_digits
from bayesbook.questions.judging import judge

CLASS_SIZE = 40
VARYING = [number for number in BANK.numbers if BANK.about(number).varies]


@pytest.fixture(scope="module")
def sheets():
    return [BANK.sheet(VARYING, f"class:{roll}") for roll in range(CLASS_SIZE)]


@pytest.fixture(scope="module")
def variants(sheets):
    practice = [q for number in VARYING for q in BANK.practice(number)]
    return practice + [question for sheet in sheets for question in sheet]


def numbers_shown(question):
    text = "\n".join([question.statement, *question.hints, question.starter])
    text = re.sub(r"(?<=[0-9]),(?=[0-9]{3})", "", text)
    return {float(number) for number in re.findall(r"[0-9]+(?:\.[0-9]+)?", text)}


def values(question):
    """Its fields, but for those that pick one of the options shown."""
    return [field for field in question.fields if field.kind == "number"]


def posterior(question):
    given = question.parameters
    if "prior_a" not in given:
        return None
    return frozenset({given["prior_a"] + given["k"], given["prior_b"] + given["n"] - given["k"]})


def typed(field, value):
    return float(fixed(value, field.decimals))


def cut(field, value):
    return int(round(value * 10**field.decimals, 6)) / 10**field.decimals


def within(bounds, value):
    return bounds[0] <= value <= bounds[1]


def test_what_does_not_vary_is_set_as_published():
    assert BANK.practice(12) == []
    assert not BANK.about(9).varies
    assert BANK.sheet([9], "seed") == [BANK.published(9)]


def test_the_released_practice_statements_are_unchanged():
    """Stored progress is keyed by these."""
    released = json.loads(Path(__file__).with_name("practice-checksums.json").read_bytes())
    for number, checksums in released.items():
        statements = [question.statement.encode() for question in BANK.practice(int(number))]
        found = [f"{zlib.crc32(each):08x}" for each in statements]
        assert found == checksums, f"restore the statement and variants of exercise {number}"


def test_a_rounded_or_truncated_answer_passes(variants):
    for question in variants:
        for field in question.value_fields:
            assert field.kind == "choice" or field.window is None
            assert within(field.bounds, typed(field, field.answer))
            assert within(field.bounds, cut(field, field.answer))
            assert not field.probability or 0 < field.answer < 1


def test_each_mistake_fails_and_is_told_from_the_others(variants):
    for question in variants:
        fields = {field.name: field for field in question.fields}
        in_formulas = {key for f in question.fields if f.kind == "formula" for key, _ in f.mistakes}
        for mistake in question.mistakes:
            assert mistake.values or mistake.key in in_formulas
            for name, value in mistake.values.items():
                assert not within(fields[name].bounds, typed(fields[name], value))
                assert not within(fields[name].bounds, cut(fields[name], value))
        for made, other in permutations((m for m in question.mistakes if m.values), 2):
            assert made.values.keys() != other.values.keys() or not all(
                within(other.bounds(fields[name]), typed(fields[name], value))
                for name, value in made.values.items()
            )


def assert_named(question, made, values):
    texts = {f.name: fixed(values[f.name], f.decimals) for f in question.value_fields}
    judged = judge(question, texts)
    named = [each.key for each in judged.mistakes]
    # A value this near could as well be a slip in the last digit.
    is_near = all(
        f.decimals and abs(values[f.name] - f.answer) * 10**f.decimals < 1.51
        for f in question.fields
        if f.name in made.values
    )
    assert named == [made.key] or (is_near and not named), question.parameters
    assert "wrong" in {each.verdict for each in judged.fields.values()}


def test_the_judge_names_the_mistake_that_was_made_and_no_other(sheets):
    """Each mistake is put to the judge beside all the others, so every pair is tried."""
    public = [
        q for number in BANK.numbers for q in (BANK.published(number), *BANK.practice(number))
    ]
    for question in [*public, *(question for sheet in sheets[:5] for question in sheet)]:
        for made in (each for each in question.mistakes if each.values):
            fields = question.value_fields
            rounded, truncated = (
                {f.name: written(f, made.values.get(f.name, f.answer)) for f in fields}
                for written in (typed, cut)
            )
            assert_named(question, made, rounded)
            if truncated != rounded:
                assert_named(question, made, truncated)


def test_a_variant_shows_no_answer_and_stands_alone(variants):
    for question in variants:
        shown = numbers_shown(question)
        assert not any(within(f.bounds, number) for f in values(question) for number in shown)
        text = "\n".join([question.statement, *question.hints, question.solution])
        assert not re.search(r"\]\(|চিত্র|অনুশীলনী", text)


def test_the_solution_states_every_answer(variants):
    for question in variants:
        text = latin_digits(question.solution).replace(",", "")
        for field in question.value_fields:
            assert any(fixed(field.answer, field.decimals + more) in text for more in (0, 1))


def test_no_question_gives_away_another_on_its_sheet(sheets):
    for sheet in sheets:
        for one, other in combinations(sheet, 2):
            assert posterior(one) is None or posterior(one) != posterior(other)
            if "k" in one.parameters and "k" in other.parameters:
                assert any(one.parameters[name] != other.parameters[name] for name in "kn")
        stated = {value for question in sheet for value in question.parameters.values()}
        assert stated.isdisjoint(typed(f, f.answer) for question in sheet for f in values(question))


def test_homework_is_never_solved_on_the_site(sheets):
    public = [q for n in VARYING for q in (BANK.published(n), *BANK.practice(n))]
    statements, posteriors = {q.statement for q in public}, set(map(posterior, public)) - {None}
    assert len(statements) == len(public)
    for sheet in sheets:
        assert statements.isdisjoint(question.statement for question in sheet)
        assert posteriors.isdisjoint(map(posterior, sheet))


def test_students_rarely_share_a_question(sheets):
    for questions in zip(*sheets, strict=True):
        counts = Counter(question.statement for question in questions)
        # Among 8,000 variants, a class of 40 expects 0.1 pairs of twins.
        assert sum(count > 1 for count in counts.values()) <= 1


@pytest.mark.slow
def test_a_sheet_follows_from_its_seed_alone_and_needs_nothing_that_pyodide_lacks():
    script = (
        "import sys; sys.modules.update(lxml=None, quickjs=None, uharfbuzz=None)\n"
        "import bayesbook.questions.judging, bayesbook.questions.stored\n"
        "from bayesbook.content.exercises import BANK\n"
        "print(ascii(BANK.sheet([5, 7, 16], '\\u09ed')))"
    )
    elsewhere = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert elsewhere.stdout.strip() == ascii(BANK.sheet([5, 7, 16], "৭"))
    assert BANK.sheet([8, 5], "seed") == BANK.sheet([5, 8], "seed")[::-1]

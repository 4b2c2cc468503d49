"""Honest work earns its marks. The routes here are written apart from the exercises' own."""

import json
import math
from collections import Counter
from dataclasses import replace
from decimal import ROUND_DOWN, ROUND_HALF_EVEN, ROUND_HALF_UP, Decimal
from functools import partial

import pytest
from scipy import special

from bayesbook.content.exercises import BANK
from bayesbook.questions.judging import judge
from bayesbook.questions.problem import widest_tolerance
from bayesbook.questions.stored import from_json, to_json

STUDENTS = 100


def written(value, places, rounding=ROUND_HALF_UP):
    return Decimal(f"{value:.10f}").quantize(Decimal(1).scaleb(-places), rounding)


def by_precisions(r, prior_mean, prior_variance, data_variance, n, xbar):
    first, second = r(1 / prior_variance), r(n / data_variance)
    total = r(r(first * prior_mean) + r(second * xbar))
    return {"mean": total / r(first + second), "variance": 1 / r(first + second)}


def by_weights(r, prior_mean, prior_variance, data_variance, n, xbar):
    precision = r(r(1 / prior_variance) + r(n / data_variance))
    weight = r(r(n / data_variance) / precision)
    return {"mean": r(weight * xbar) + r(r(1 - weight) * prior_mean), "variance": 1 / precision}


def by_variance_times_sum(r, prior_mean, prior_variance, data_variance, n, xbar):
    variance = r(1 / r(r(1 / prior_variance) + r(n / data_variance)))
    total = r(prior_mean / prior_variance) + r(n * xbar / data_variance)
    return {"mean": variance * total, "variance": variance}


def by_variance_of_the_mean(r, prior_mean, prior_variance, data_variance, n, xbar):
    spread = r(data_variance / n)
    shift = r(prior_variance / (prior_variance + spread)) * (xbar - prior_mean)
    return {"mean": prior_mean + r(shift), "variance": 1 / (r(1 / prior_variance) + r(1 / spread))}


def by_shapes(r, prior_a, prior_b, k, n, **_):
    a, b = prior_a + k, prior_b + n - k
    lower, upper = (r(special.betaincinv(a, b, tail)) for tail in (0.025, 0.975))
    mean, mode = r(a / (a + b)), r((a - 1) / (a + b - 2))
    return {"mean": mean, "probability": mean, "map": mode, "lower": lower, "upper": upper}


def by_weighted_average(r, prior_a, prior_b, k, n, **_):
    weight = r(n / (prior_a + prior_b + n))
    mean = r(weight * r(k / n)) + r((1 - weight) * r(prior_a / (prior_a + prior_b)))
    return {"mean": mean, "probability": mean}


def around(share, margin):
    return {"wald_lower": share - margin, "wald_upper": share + margin}


def by_standard_error(r, k, n, **_):
    share = r(k / n)
    return around(share, r(1.96 * r(math.sqrt(share * (1 - share) / n))))


def by_variance_then_root(r, k, n, **_):
    share = r(k / n)
    return around(share, r(1.96 * r(math.sqrt(r(r(share * (1 - share)) / n)))))


def by_table(r, share1, share2, bad1, bad2, bad3, n, *, kernel=float):
    shares, rates = (share1, share2, 100 - share1 - share2), (bad1 / 100, bad2 / 100, bad3 / 100)
    chances = [r(math.comb(n, 2) * kernel(p**2 * (1 - p) ** (n - 2))) for p in rates]
    products = [r(share / 100 * chance) for share, chance in zip(shares, chances, strict=True)]
    after = [r(product / sum(products)) for product in products]
    another = sum(r(weight * p) for weight, p in zip(after, rates, strict=True))
    return {"evidence": sum(products), "third": after[2], "another": another}


def by_table_of_kernels(r, **given):
    return by_table(r, **given, kernel=r)


def upper_ends(root, level):
    return {"hpd_upper": 1 - root(1 - level / 100), "upper": 1 - root((1 - level / 100) / 2)}


def by_reciprocal(r, b, n, level):
    return upper_ends(lambda tail: r(tail ** r(1 / (b + n))), level)


def by_natural_logs(r, b, n, level):
    return upper_ends(lambda tail: r(math.exp(r(r(math.log(tail)) / (b + n)))), level)


def by_common_logs(r, b, n, level):
    return upper_ends(lambda tail: r(10 ** r(r(math.log10(tail)) / (b + n))), level)


def by_evidences(r, theta, n, sprouted, doubt, **_):
    claimed = r(math.comb(n, sprouted) * theta**sprouted * (1 - theta) ** (n - sprouted))
    factor = r(r(1 / (n + 1)) / claimed)
    odds = r(factor * r(doubt / (100 - doubt)))
    return {"factor": factor, "odds": odds, "chance": odds / (1 + odds)}


def by_bias_and_variance(r, a, b, n, theta):
    c, total = a + b, a + b + n
    bias, variance = r((n * theta + a) / total) - theta, r(r(n * theta * (1 - theta)) / total**2)
    mean, spread = r(a / c), r(a * b / (c**2 * (c + 1)))
    bayes = (n * r(r(mean * (1 - mean)) - spread) + c**2 * spread) / total**2
    minimax = 1 / (4 * r((1 + r(math.sqrt(n))) ** 2))
    return {"risk": variance + r(bias**2), "bayes": bayes, "minimax": minimax}


def by_expanding_the_risk(r, a, b, n, theta):
    c, total = a + b, a + b + n

    def risk(first, second):
        return (a**2 + (n - 2 * a * c) * r(first) + (c**2 - n) * r(second)) / total**2

    half = r(math.sqrt(n) / 2)
    minimax = r(half**2) / r((n + 2 * half) ** 2)
    bayes = risk(a / c, a * (a + 1) / (c * (c + 1)))
    return {"risk": risk(theta, theta**2), "bayes": bayes, "minimax": minimax}


NORMAL = (by_precisions, by_weights, by_variance_times_sum, by_variance_of_the_mean)
ROUTES = [
    *((number, by_shapes) for number in (4, 5, 6, 8, 13)),
    *((number, by_weighted_average) for number in (4, 5, 8)),
    *((7, route) for route in NORMAL),
    (13, by_standard_error),
    (13, by_variance_then_root),
    *((21, route) for route in (by_table, by_table_of_kernels)),
    *((22, route) for route in (by_reciprocal, by_natural_logs, by_common_logs)),
    (23, by_evidences),
    *((28, route) for route in (by_bias_and_variance, by_expanding_the_risk)),
]


JUDGED = {}


def judged_once(question, typed):
    """Most routes and habits of rounding end at the same answers."""
    key = question.statement, question.fields, *sorted(typed.items())
    if key not in JUDGED:
        JUDGED[key] = judge(question, typed)
    return JUDGED[key]


def outcomes(questions, route, places, steps=ROUND_HALF_UP, last=ROUND_HALF_UP):
    """For each question, None if all its answers were right, or else why not."""

    def step(value):
        return float(written(value, places, steps))

    for question in questions:
        ends = route(step, **question.parameters)
        fields = [field for field in question.fields if field.name in ends]
        judged = judged_once(
            question, {f.name: str(written(ends[f.name], f.decimals, last)) for f in fields}
        )
        missed = [
            each for each in judged.fields.values() if each.verdict in ("wrong", "unreadable")
        ]
        yield next((each.mistake or each.reason or "unexplained" for each in missed), None)


@pytest.fixture(scope="module")
def homework():
    numbers = sorted({number for number, _ in ROUTES})
    sheets = [BANK.sheet(numbers, f"student {roll}") for roll in range(STUDENTS)]
    return dict(zip(numbers, zip(*sheets, strict=True), strict=True))


@pytest.mark.parametrize(("number", "route"), ROUTES)
def test_rounded_steps_earn_full_marks(homework, number, route):
    public = [BANK.published(number), *BANK.practice(number)]
    for habit in ({}, {"last": ROUND_DOWN}, {"steps": ROUND_HALF_EVEN}):
        work = partial(outcomes, route=route, **habit)
        assert set(work([*homework[number], *public], places=4)) == {None}
        hasty = Counter(work(homework[number], places=3))
        assert {*hasty, *work(public, places=3)} <= {None, "rounded_early"}
        # At three decimals Wald's variance has one digit left, or none.
        assert hasty[None] >= 0.95 * STUDENTS or route is by_variance_then_root


def test_two_small_variances_may_be_rounded():
    def by_variances(r, k1, n1, k2, n2):
        near, far = r((k1 + 1) / (n1 + 2)), r((k2 + 1) / (n2 + 2))
        sd = r(math.sqrt(r(near * (1 - near) / (n1 + 3)) + r(far * (1 - far) / (n2 + 3))))
        gap, margin = near - far, r(1.96 * sd)
        return {"difference": gap, "sd": sd, "lower": gap - margin, "upper": gap + margin}

    questions = [BANK.sheet([19], f"m{roll}")[0] for roll in range(STUDENTS)]
    assert set(outcomes(questions, by_variances, places=4)) == {None}
    hasty = Counter(outcomes(questions, by_variances, places=3))
    assert set(hasty) <= {None, "rounded_early"}
    assert hasty[None] >= 0.95 * STUDENTS


def test_going_on_from_a_truncated_answer_is_rounding_too_early():
    mean, variance = judge(
        BANK.published(7), {"mean": "107.46", "variance": "1.503"}
    ).fields.values()
    assert (mean.verdict, mean.reason, variance.verdict) == ("wrong", "rounded_early", "right")


def test_no_homework_tolerance_is_too_wide(homework):
    fields = [f for questions in homework.values() for q in questions for f in q.fields]
    assert all(field.tolerance <= widest_tolerance(field) for field in fields)


@pytest.mark.parametrize(
    ("number", "typed", "verdicts", "mistakes"),
    [
        (5, "11 5 0.688 0.714", "wrong wrong carried carried", ["one_too_low"]),
        (5, "6 12 0.333 0.313", "wrong wrong carried carried", ["reversed_shapes"]),
        (5, "12 7 0.632 0.647", "right wrong carried carried", []),
        (5, "12 6 0.688 0.688", "right right wrong right", []),
        (5, "12 6 2.5 1.02", "right right wrong wrong", []),
        (6, "0.858 0.440", "wrong wrong", ["reversed_ends"]),
        (7, "109.97 1.538", "carried wrong", []),
        (7, "100.48 1.226", "wrong wrong", ["weights_swapped", "sd_for_variance"]),
        (12, "221 101", "wrong carried", []),
        (13, "0.545 0.819 0.581 0.819", "right right wrong carried", []),
        (13, "0.545 0.819 0.842 0.558", "right right wrong wrong", ["wald_reversed"]),
        (14, "0.712 0.47 0.816 18000", "right right right right", []),
    ],
)
def test_one_slip_costs_one_mark_from_the_stored_form_alone(number, typed, verdicts, mistakes):
    question = from_json(json.loads(json.dumps(to_json(BANK.published(number)))))
    names = (field.name for field in question.fields)
    judged = judge(question, dict(zip(names, typed.split(), strict=True)))
    assert [each.verdict for each in judged.fields.values()] == verdicts.split()
    assert [mistake.key for mistake in judged.mistakes] == mistakes


@pytest.mark.parametrize("number", BANK.numbers)
def test_the_stored_form_keeps_all_but_the_pages_own_parts(number):
    question = BANK.published(number)
    kept = replace(question, hints=(), self_checks=(), working=None)
    assert from_json(json.loads(json.dumps(to_json(question)))) == kept


@pytest.fixture(scope="module")
def format_1(root):
    stored = json.loads((root / "tests/classroom/format-1/assignment.json").read_bytes())
    return [from_json(each) for student in stored["students"] for each in student["questions"]]


def test_a_format_1_question_gets_todays_rules_and_keeps_its_words(format_1):
    assert {question.number for question in format_1} == {3, 5, 7}
    for old in format_1:
        new = BANK.renewed(old)
        assert replace(new, fields=old.fields, mistakes=old.mistakes) == old
        for before, after in zip(old.fields, new.fields, strict=True):
            assert (after.answer, after.label) == (before.answer, before.label)
            assert after.tolerance >= before.tolerance
        assert ("one_too_low" in {mistake.key for mistake in new.mistakes}) == (old.number == 5)
        if old.number == 7:
            assert {next(outcomes([new], route, 4)) for route in NORMAL} == {None}


def test_renewing_restores_starter_code_and_never_narrows():
    (question,) = BANK.sheet([12], "seed")
    wide = tuple(replace(field, tolerance=2) for field in question.fields)
    renewed = BANK.renewed(from_json(to_json(replace(question, starter="", fields=wide))))
    assert (renewed.starter, renewed.fields) == (question.starter, wide)


def test_a_question_that_is_not_recognised_is_left_alone(format_1):
    old = next(question for question in format_1 if question.number == 5)
    for changed in ({}, {**old.parameters, "k": 8}, {**old.parameters, "k": 999}):
        odd = replace(old, parameters=changed)
        assert BANK.renewed(odd) is odd
    assert BANK.renewed(odd := replace(old, number=101)) is odd

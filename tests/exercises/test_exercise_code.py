"""Starters and solutions really run, and correct samplers land inside the tolerances."""

import re

import matplotlib.pyplot as plt
import numpy as np
import pytest

from bayesbook.content.exercises import BANK

RESULTS = {
    6: lambda v: {"lower": v["lower"], "upper": v["upper"]},
    12: lambda v: {"a": v["a"], "b": v["b"]},
    13: lambda v: dict(
        zip(
            ("lower", "upper", "wald_lower", "wald_upper"),
            (*v["credible"], *v["wald"]),
            strict=True,
        )
    ),
    14: lambda v: {
        "mean": v["draws"].mean(),
        "lower": v["ends"][0],
        "upper": v["ends"][1],
        "kept": v["draws"].size,
    },
}


@pytest.fixture(autouse=True)
def no_windows(monkeypatch):
    plt.switch_backend("agg")
    monkeypatch.setattr(plt, "show", plt.close)


def questions(number, count):
    variants = [BANK.sheet([number], str(seed))[0] for seed in range(count)]
    return [BANK.published(number), *variants]


def run_chains(questions, runs, rng):
    """Independent Metropolis runs side by side, written from the statement: step, question, run."""
    names = ("k", "n", "ripples", "start", "step")
    k, n, ripples, start, step = (np.array([[q.parameters[x]] for q in questions]) for x in names)

    def log_height(t):
        wave = np.log1p(np.sin(ripples * np.pi * t))
        return (k + 1) * np.log(t) + (n - k + 1) * np.log1p(-t) + wave

    shape = (max(q.parameters["steps"] for q in questions), len(questions), runs)
    states = rng.normal(0, step, shape)
    current = np.full(shape[1:], start)
    here = log_height(current)
    # Outside 0 to 1 the height is NaN, which no comparison accepts.
    with np.errstate(invalid="ignore", divide="ignore"):
        for row in states:
            proposal = current + row
            there = log_height(proposal)
            moves = rng.standard_exponential(shape[1:]) > here - there
            current, here = np.where(moves, proposal, current), np.where(moves, there, here)
            row[:] = current
    return states


@pytest.mark.parametrize("number", [n for n in BANK.numbers if BANK.published(n).starter])
def test_a_starter_runs_and_prints_nothing(number, capsys):
    for question in questions(number, 1):
        exec(question.starter, {})
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("number", RESULTS)
def test_the_solutions_code_is_marked_right(number):
    for question in questions(number, 2):
        variables = {}
        exec("\n".join(re.findall(r"(?s)```python\n(.*?)```", question.solution)), variables)
        results = RESULTS[number](variables)
        for field in question.fields:
            low, high = field.bounds
            assert low <= results[field.name] <= high


@pytest.mark.slow
def test_correct_runs_pass_and_dropped_rejections_are_recognised():
    chosen = questions(14, 6)
    states = run_chains(chosen, 50, np.random.default_rng(0))
    for place, question in enumerate(chosen):
        check_runs(question, states[: question.parameters["steps"], place])


def check_runs(question, states):
    burn_in = question.parameters["burn_in"]
    kept = states[burn_in:]
    results = [kept.mean(axis=0), *np.quantile(kept, [0.025, 0.975], axis=0)]
    for field, values in zip(question.fields[:3], results, strict=True):
        low, high = field.bounds
        assert low <= values.round(3).min() <= values.round(3).max() <= high

    (mistake,) = (each for each in question.mistakes if each.key == "rejections_dropped")
    low, high = mistake.bounds(question.fields[3])
    moved = np.diff(states, axis=0) != 0
    for counts in (moved.sum(axis=0) - burn_in, moved[burn_in:].sum(axis=0)):
        assert low <= counts.min() <= counts.max() <= high < question.fields[3].answer

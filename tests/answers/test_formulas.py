"""Formula fields and "check my working", from a question's file to a phone and back."""

import json
import re

import pytest
from answers.student import PAGE, come_to_rest, enter, field, show_only, visit
from playwright.sync_api import expect

from bayesbook.content.exercises import BANK
from bayesbook.questions import stored
from bayesbook.questions.errors import QuestionError
from bayesbook.questions.judging import judge, working_rules
from bayesbook.render import javascript

OWN = """---
parameters:
  shape: { from: 2, to: 90 }
symbols: { λ: positive, n: whole 1.., Σx: positive, x̄: = Σx/n }
formulas:
  posterior:
    distribution: Gamma(<< shape >> + n, 1 + Σx)
    mistakes:
      swapped: Gamma(<< shape >> + Σx, 1 + n)
---
@ title
অপেক্ষা
@ statement
Prior-এর shape << shape >>।
@ field posterior
Posterior
@ mistake swapped
জায়গা বদল
Shape গোনে ঘটনা।
@ solution
গুণ করুন।
"""
# Spells a text with a field's keys, taking the longest that fits.
PRESS_KEYS = """([field], text) => {
  const keys = [...field.querySelectorAll(".formula-keys button")];
  keys.sort((one, other) => other.value.length - one.value.length);
  while (text) {
    const key = keys.find(({ value }) => text.startsWith(value));
    if (!key) throw new Error(`no key begins ${text}`);
    key.click();
    text = text.slice(key.value.length);
  }
}"""


def test_every_answer_and_mistake_in_the_book_is_judged_as_declared_after_being_stored():
    seen = 0
    for number in BANK.numbers:
        question = stored.from_json(json.loads(json.dumps(stored.to_json(BANK.published(number)))))
        for each in (f for f in question.fields if f.kind == "formula"):
            assert judge(question, {each.name: each.answer}).fields[each.name].verdict == "right"
            for key, formula in each.mistakes:
                assert [m.key for m in judge(question, {each.name: formula}).mistakes] == [key]
                seen += 1
    assert seen > 20


@pytest.mark.parametrize(
    ("number", "lines"),
    [
        (9, ["L(θ) π(θ)", "∝ θ^k(1-θ)^(n-k) θ^(a-1)(1-θ)^(b-1)", "= θ^(a'-1)(1-θ)^(b'-1)"]),
        (
            10,
            [
                "L(mu) ∝ exp(-Σ(x_i-μ)^2/(2σ²))",
                "∝ exp(-n(xbar-mu)^2/(2sigma^2))",
                "π(μ|x) ∝ exp(-Q/2)",
                "∝ exp(-½[μ²(1/τ0² + n/σ²) - 2μ(μ0/τ0² + Σx/σ²)])",
                "N(μ_n, τ_n^2)",
            ],
        ),
        (11, ["exp(-n(θ-x̄)²/(2σ²) - θ²/(2τ₀²))", "MAP = τ₀² Σx/(n τ₀² + σ²)"]),
        (
            30,
            [
                "g'' = -1/θ² - (x-1)/(1-θ)²",
                "I(θ) = 1/θ² + 1/(θ(1-θ))",
                "π(θ) ∝ θ^-1 (1-θ)^(-1/2)",
                "π(θ|x) ∝ θ^(n-1) (1-θ)^(S-n-1/2)",
                "Beta(n, S-n+0.5)",
            ],
        ),
    ],
)
def test_each_proof_can_be_written_out_and_a_slip_in_any_line_is_found(number, lines):
    rules = working_rules(BANK.published(number).working)

    def verdicts(typed):
        return [each["verdict"] for each in javascript.call("judge", "checkWorking", typed, rules)]

    assert verdicts(lines) == ["right"] * len(lines)
    for at, line in enumerate(lines):
        slipped = line[:-1] + " + 1)" if line.endswith(")") else line + " + 1"
        if at or number != 9:
            spoilt = slipped.replace(" + 1)", f" + {rules['variable']})")
            assert verdicts([*lines[:at], spoilt])[-1] == "wrong", spoilt


def test_a_subscript_typed_on_the_line_is_asked_about_and_not_called_wrong():
    rules = working_rules(BANK.published(10).working)
    (line,) = javascript.call("judge", "checkWorking", ["∝ exp(-(μ-μn)²/(2τn²))"], rules)
    assert line["verdict"] == "unreadable"


def test_an_instructors_formula_takes_each_students_numbers():
    (question,) = BANK.with_file(OWN, "q.md").sheet([101], "seed")
    shape = question.parameters["shape"]
    right = judge(question, {"posterior": f"gamma(n+{shape}, n xbar + ১)"})
    assert right.fields["posterior"].verdict == "right"
    swapped = judge(question, {"posterior": f"Gamma({shape}+sum x, n+1)"})
    assert [each.key for each in swapped.mistakes] == ["swapped"]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("1 + Σx)", "1 + y)", "line 7: cannot read"),
        ("whole 1..", "integer", "cannot read"),
        ("Σx, 1 + n", "n, 1 + n x̄", "cannot be told from the answer"),
        ("distribution:", "uses:", "exactly one of"),
        ("@ field posterior\nPosterior\n", "", "field posterior"),
    ],
)
def test_a_fault_in_a_declaration_is_reported(old, new, fault):
    with pytest.raises(QuestionError, match=fault):
        BANK.with_file(OWN.replace(old, new), "q.md")


def test_a_kernel_is_tapped_in_on_a_phone_and_a_working_is_kept(new_page, site_url):
    page = new_page(viewport={"width": 360, "height": 740}, has_touch=True)
    visit(page, site_url, PAGE)
    assert page.locator("script[src*=formulas]").count() == 0
    box = field(page, 9, "kernel")
    box.tap()
    place = page.locator("#ex-9 .field").first
    for key in ("θ", "^(", "a", "+"):
        place.locator(f'.formula-keys [value="{key}"]').tap()
    place.evaluate_all(PRESS_KEYS, "k-1)(1-θ)^(b+n-k-1")
    expect(box).to_have_value("θ^(a+k-1)(1-θ)^(b+n-k-1)")
    expect(place.locator(".formula-echo sup")).to_have_count(2)
    box.press("Enter")
    expect(box).to_have_attribute("data-verdict", "right")
    expect(enter(page, 9, "kernel", "θ^a/2k")).to_have_attribute("data-verdict", "unreadable")
    enter(page, 9, "kernel", "theta^(a+k)(1-theta)^(b+n-k)")
    expect(place.locator(".feedback")).to_contain_text("এক কম")

    lines = "θ^k (1-θ)^(n-k) θ^(a-1) (1-θ)^(b-1)\n= θ^(a+k) (1-θ)^(b+n-k-1)\n<img src=x>"
    page.fill("#ex-9 textarea[name=working]", lines)
    page.reload()
    box.scroll_into_view_if_needed()
    expect(box).to_have_attribute("data-verdict", "wrong")
    expect(page.locator("#ex-9 textarea[name=working]")).to_have_value(lines)
    page.dblclick("#ex-9 button[data-check-working]")
    checked = page.locator("#ex-9 [data-working] li")
    verdicts = checked.evaluate_all("all => all.map(each => each.dataset.verdict)")
    assert verdicts == ["right", "wrong", "unreadable"]
    expect(checked.last).to_contain_text("<img src=x>")
    # The text's own font has only the conjuncts that the book uses.
    expect(page.locator("#ex-9 textarea")).to_have_css("font-family", re.compile("^.Book Typed"))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize(
    ("name", "numbers"),
    [("exercises", [9, 10, 11]), ("more-exercises", [30]), ("unfamiliar-models", [31, 32, 33, 34])],
)
def test_every_formula_of_an_exercise_can_be_tapped_in_with_its_keys_alone(
    new_page, site_url, name, numbers
):
    page = new_page(viewport={"width": 360, "height": 400}, has_touch=True)
    show_only(page, ", ".join(f"#ex-{number}" for number in numbers))
    page.goto(f"{site_url}chapters/07-{name}.html#ex-{numbers[0]}")
    come_to_rest(page)
    asked = [(n, f) for n in numbers for f in BANK.published(n).fields if f.kind == "formula"]
    for number, each in asked:
        box = field(page, number, each.name)
        place = box.locator("xpath=..")
        box.focus()
        expect(place.locator(".formula-keys button").first).to_be_visible()
        spelt = re.sub(r"\^(\w)", r"^(\1)", each.answer.replace("²", "^2")).replace(" ", "")
        place.evaluate_all(PRESS_KEYS, spelt)
        box.press("Enter")
        expect(place.locator("input[data-verdict=right] ~ .feedback")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

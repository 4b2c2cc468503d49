"""A question as one Markdown file: added to the book, or brought by an instructor."""

import re
import shutil

import pytest
from scipy import stats

from bayesbook.content.exercises import BANK, NAMES
from bayesbook.content.exercises.pages import exercises_on, solutions_on
from bayesbook.errors import UserError
from bayesbook.locale import catalogue
from bayesbook.locale.numerals import bengali_digits
from bayesbook.paths import EXERCISES, book_root, sources
from bayesbook.questions import exercise, fairness
from bayesbook.questions.bank import Bank
from bayesbook.questions.errors import QuestionError
from bayesbook.questions.judging import judge
from bayesbook.questions.model import ChoiceField
from bayesbook.render.markdown import to_html
from bayesbook.render.templating import fill

FOLDERS = book_root() / EXERCISES
SMALL = """---
parameters:
  n: { from: 10, to: 60 }
  p: { from: 0.1, to: 0.4, by: 0.05 }
answers:
  spread:
    is: sqrt(n * p * (1 - p))
    decimals: 3
mistakes:
  no_root: { spread: spread^2 }
---
@ title
T
@ statement
n = << n >>, p = << p|exact >>
@ field spread
sd
@ mistake no_root
Variance
Take the root.
@ solution
<< spread|d(3) >>
"""
FORMULA = "sqrt(n * p * (1 - p))"


@pytest.fixture(scope="module")
def documented(root):
    page = (root / "docs/exercises.md").read_text(encoding="utf-8")
    return re.search(r"(?s)```markdown\n(.*?)```", page)[1]


@pytest.fixture
def folders(tmp_path):
    return shutil.copytree(FOLDERS, tmp_path / "exercises")


def add(folders, text, name=None):
    folder = folders / (name or f"{BANK.numbers[-1] + 1}-waiting-calls")
    folder.mkdir()
    (folder / "exercise.md").write_text(text, encoding="utf-8")
    return Bank.from_folders(folders, NAMES)


def own(text, seed="seed"):
    return BANK.with_file(text, "q.md").sheet([101], seed)[0]


def test_the_pages_hold_every_exercise_once_and_the_released_ones_where_they_were(root):
    for folder, label in (("chapters/07-*.md", "ex"), ("_solutions/*.md", "sol")):
        names = {"bank": BANK, "exercises_on": exercises_on, "solutions_on": solutions_on}
        pages = [fill(path.read_text("utf-8"), **names) for path in sorted(root.glob(folder))]
        held = [list(map(int, re.findall(rf"\({label}-([0-9]+)\)=", page))) for page in pages]
        assert sorted(number for page in held for number in page) == list(BANK.numbers)
        assert set(held[0]) >= set(range(1, 15))


def test_an_exercise_is_added_by_following_the_docs(root, folders, documented):
    bank, number = add(folders, documented), BANK.numbers[-1] + 1
    assert bank.numbers == (*BANK.numbers, number)
    page = (root / "chapters/07-exercises.md").read_text(encoding="utf-8")
    section, solutions = fill(page, bank=bank, exercises_on=exercises_on), solutions_on(bank, 1)
    assert re.search(rf"(?s)\(ex-calculations\)=.*\(ex-{number}\)=.*\(ex-proofs\)=", section)
    assert f"{bengali_digits(len(bank.numbers))}টি অনুশীলনী" in section
    assert f"(sol-{number})=" in solutions
    assert r"\frac{29}{9} \approx 3.22" in solutions
    assert "katex" in to_html(bank.published(number).solution)
    assert len({question.statement for question in bank.practice(number)}) == 8

    _, question = bank.sheet([5, number], "seed")
    given = question.parameters
    shape, rate = given["shape"] + given["calls"], given["rate"] + given["hours"]
    for slip, verdicts in ((0, ["right", "right"]), (100, ["wrong", "carried"])):
        typed = {"new_shape": str(shape + slip), "mean": f"{(shape + slip) / rate:.2f}"}
        assert [each.verdict for each in judge(question, typed).fields.values()] == verdicts


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("05-again", "", "", "a number of its own"),
        ("calls", "", "", "name it like"),
        (None, "group: calculations", "group: sums", "no group 'sums'"),
        (None, "level: 1\n", "", "'level' is missing"),
    ],
)
def test_a_misplaced_exercise_is_refused(folders, documented, name, old, new, complaint):
    with pytest.raises(UserError, match=complaint):
        add(folders, documented.replace(old, new), name)


def test_what_an_editor_leaves_beside_an_exercise_is_ignored(folders, documented):
    numbers = add(folders, documented).numbers
    (folder,) = folders.glob(f"{numbers[-1]}-*")
    for name in ("._exercise.md", "exercise.md~", "#exercise.md#", ".#one.py", "._two.py"):
        (folder / name).write_bytes(b"\xff")
    assert sources(folder, "*") == [folder / "exercise.md"]
    assert Bank.from_folders(folders, NAMES).numbers == numbers


def test_own_questions_are_numbered_from_101_and_leave_the_book_alone(documented):
    bank = BANK.with_file(SMALL, "a.md").with_file(documented, "b.md")
    assert bank.numbers == (*BANK.numbers, 101, 102)
    assert bank.sheet([5, 101, 102], "seed")[0] == BANK.sheet([5], "seed")[0]
    questions = [bank.sheet([101], str(seed))[0] for seed in range(30)]
    assert len({question.statement for question in questions}) > 20
    for question in questions:
        assert question.fields[0].answer == pytest.approx(stats.binom.std(**question.parameters))


def test_a_file_reads_alike_however_it_was_saved():
    for saved in ("\ufeff" + SMALL.replace("\n", "\r\n"), "\n" + SMALL.replace("to: 60", "to: ৬০")):
        assert own(saved) == own(SMALL)


def test_a_question_may_have_fixed_numbers():
    fixed = re.sub(r"\{ from: ([0-9.]+),.*", r"\1", SMALL)
    assert not BANK.with_file(fixed, "q.md").about(101).varies
    assert own(fixed).parameters == {"n": 10, "p": 0.1}


@pytest.mark.parametrize(
    ("formula", "reference"),
    [
        ("9 * sp.beta.ppf(p, n, 3)", lambda n, p: 9 * stats.beta.ppf(p, n, 3)),
        ("sp.gamma.ppf(p, n, scale=1 / 2)", lambda n, p: stats.gamma.ppf(p, n) / 2),
        ("sp.t.isf(p, n) + sp.norm.cdf(p)", lambda n, p: stats.t.isf(p, n) + stats.norm.cdf(p)),
        ("Beta(n, 3).interval().lower", lambda n, p: stats.beta.ppf(0.025, n, 3)),
        ("discrete_posterior([p, 1 - p], [n, 5])[0]", lambda n, p: p * n / (p * n + 5 - 5 * p)),
    ],
)
def test_scipy_and_the_books_mathematics_are_in_reach(formula, reference):
    question = own(SMALL.replace(FORMULA, formula))
    assert question.fields[0].answer == pytest.approx(reference(**question.parameters))


@pytest.mark.parametrize(
    ("old", "new", "line", "complaint"),
    [
        ("---\npar", "par", 1, "begins with front matter"),
        ("to: 60 }", "to: 60", 4, "not YAML"),
        ("parameters:", "params:", 2, "'params' is not one of"),
        ("  p: {", "  n: {", 4, "'n' is given twice"),
        ("to: 60", "to: 6", 3, "cannot count from 10 to 6"),
        (", by: 0.05", "", 4, "needs a 'by'"),
        ("decimals: 3", "decimals: three", 8, "a whole number"),
        ("decimals: 3", "decimals: 0", 7, "has 0 decimals"),
        ("decimals: 3", "decimals: 3\n    routes: step(n * p)", 9, "but 'spread' is"),
        ("decimals: 3", "decimals: 3\n    follows: sp.t.ppf(p, n)", 9, "takes only numbers"),
        (FORMULA, "sqrt(m)", 7, "'m' is not defined"),
        (FORMULA, "n p", 7, r"is a \* or a bracket missing"),
        (FORMULA, "n / (p - p)", 7, "fails for n = .*division by zero"),
        (FORMULA, "sp.beta.ppf(2, n, n)", 7, "not a usable number"),
        (FORMULA, "exp(-p**2)", 7, "with the brackets"),
        ("{ spread: spread^2", "{ sd: spread^2", 10, "'sd' is not one of"),
        ("spread^2", "spread", 2, "'no_root' gives the right answers"),
        ("spread^2 }", "n }\n  again: { spread: n }", 2, "'no_root' and 'again' give the same"),
        (
            "decimals: 3",
            "decimals: 3\n    routes: sqrt(n * p * (1 - p)) + step(1 / 3) * 99 - 33",
            2,
            "too far",
        ),
        ("answers:", "require: n > 99\nanswers:", 2, "do not meet the requirements"),
        ("<< n >>", "<< m >>", 15, "'m' is undefined"),
        ("<< n >>", "<< n", 15, "expected"),
        ("p|exact", "p", 15, "needs a format"),
        ("@ title", "@ hnit", 12, "no part called 'hnit'"),
        ("@ field spread\nsd\n", "", None, "exactly one '@ field spread'"),
        ("Take the root.\n", "", 18, "needs an explanation"),
        ("@ solution\n", "@ hint\n", None, "exactly one '@ solution'"),
        ("@ solution", "@ check\nQ\n- [ ] A\n  Why.\n@ solution", 21, "exactly one option"),
        ("<< n >>", r"$\frac{<< n >>}{$", 15, "cannot be typeset"),
        ("<< n >>", "${{ n }}$", 15, "write << n >>"),
        ("p|exact", "p|d(1)", 15, "but is printed as"),
        ("p|exact >>", "p|exact >>\n- [ ] A\n- [x] B", 17, "students would see"),
        ("<< spread|d(3) >>", "So\n$<< n >> + 1 = << spread|d(3) >>$", 23, "false"),
        ("spread^2 }", "max(n, 2) }", 10, "between double quotes"),
        ("sd\n", "sd\n- [x] A\n- [ ] B\n", 16, "needs 'option: true'"),
        ("@ solution", "@ field c\nWhich?\n- [x] A\n- [x] B\n@ solution", 21, "exactly one option"),
        ("@ solution", "@ field c\nWhich?\n- [x] A\n@ solution", 21, "two or more"),
        ("@ title", "x" * 40_000, None, "40,000 characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named_with_its_line(monkeypatch, old, new, line, complaint):
    monkeypatch.setattr(fairness, "_ATTEMPTS", 50)
    where = f"q.md, line {line}: " if line else "q.md: "
    with pytest.raises(QuestionError, match=f"^{where}.*{complaint}") as caught:
        own(SMALL.replace(old, new))
    assert re.match(
        f"q.md{f', লাইন {line}' if line else ''}: .*[ক-হ]", caught.value.message.text("bn"), re.S
    )


def test_an_answer_that_always_rounds_to_zero_is_refused():
    with pytest.raises(QuestionError, match=r"line 7: .*always rounds to 0"):
        own(SMALL.replace(FORMULA, "n / 1000000").replace("spread^2", "n"))


def test_each_fault_has_the_same_blanks_in_both_languages():
    for words in catalogue("questions").values():
        english, bengali = (set(re.findall(r"\{(\w+)", words[each])) for each in ("en", "bn"))
        assert english == bengali


def test_no_fault_takes_the_key_of_another_message():
    assert catalogue("questions").keys().isdisjoint(catalogue("messages"))


def test_a_choice_needs_no_front_matter_and_shows_no_tick():
    question = own(
        "@ title\nT\n@ statement\nS\n@ field prior\nWhich?\n- [ ] Beta\n- [X] Gamma\n@ solution\nW"
    )
    assert question.fields == (ChoiceField("prior", "Which?", 2, ("Beta", "Gamma")),)
    for typed, verdict in (("২. Gamma", "right"), ("1", "wrong")):
        assert judge(question, {"prior": typed}).fields["prior"].verdict == verdict


@pytest.mark.parametrize(
    "expression",
    [
        "Beta.__init__.__globals__",
        "sqrt.__self__",
        "np.zeros(3)",
        "Beta(2, 2).predictive(3).tofile('leak')",
        "'x'.ljust(9)",
        "'x' * 9",
        "'x'|center(9)",
        "'%9d' % 1",
        "'x' ~ 'x'",
        "9 ** (9 ** 9)",
        "Beta(2, 2).predictive(10 ** 9)[0]",
        "Beta(2, 2).predictive(5000)[0]",
        "max([max([1], [2])], [1])",
    ],
)
def test_the_sandbox_refuses_what_is_not_a_small_calculation(expression, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for old, new in ((FORMULA, f'"{expression}"'), ("<< n >>", f"<< ({expression}) or 1 >>")):
        with pytest.raises(UserError, match=r"q\.md, line (7|15)"):
            own(SMALL.replace(old, new))
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    "tag", ["for i in 'ab' %><% endfor", "macro m() %><% endmacro", "include 'x'"]
)
def test_own_text_cannot_loop_or_read_files(tag):
    with pytest.raises(UserError, match=r"line 15: .*not allowed"):
        own(SMALL.replace("<< n >>", f"<% {tag} %>"))


def test_trial_draws_stop_when_their_time_is_up(monkeypatch):
    monkeypatch.setattr(exercise, "_TRIAL_SECONDS", -1)
    with pytest.raises(UserError, match="too long to work out"):
        own(SMALL)

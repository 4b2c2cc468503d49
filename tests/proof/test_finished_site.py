"""Spoils a copy of the built site, and sees each check name the damage."""

import re
import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from bayesbook.content.book import open_book
from bayesbook.content.exercises import BANK
from bayesbook.content.lab import LAB_PAGE
from bayesbook.paths import book_root
from bayesbook.proof import checks
from bayesbook.proof.faults import Findings
from bayesbook.proof.models import Models
from bayesbook.proof.published import published_values
from bayesbook.proof.reading import Page
from bayesbook.publish import proving
from bayesbook.render import published_markup

EXAMPLES, FIGURES = "chapters/03-examples", "chapters/06-figures"
SOLUTIONS = "_solutions/04-10-bayesian-inference-solutions"
MARKED = [EXAMPLES, LAB_PAGE, FIGURES, SOLUTIONS, "chapters/errata"]
MODELS = Models.from_book(book_root())
MEAN = '<span data-published="examples.e1_flat.mean">0.667</span>'


@pytest.fixture(scope="module")
def published(root):
    return published_values(root)


@pytest.fixture(scope="module")
def book(root):
    return open_book(root)


@pytest.fixture
def copy(site, tmp_path):
    shutil.copytree(site / "_images", tmp_path / "_images")
    for name in MARKED:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(site / f"{name}.html", tmp_path / f"{name}.html")
    return tmp_path


def spoil(folder, page, pattern, new):
    path = folder / f"{page}.html"
    html, count = re.subn(pattern, new, path.read_text(encoding="utf-8"), flags=re.S)
    path.write_text(html, encoding="utf-8")
    return count


def page_faults(folder, page, published):
    found = checks.check_page(folder, page, published, LAB_PAGE)
    found += checks.check_page_formulas(folder, page, MODELS, proving.models_of_exercises(BANK))
    return [str(fault) for fault in found.faults]


def names_in(faults, words):
    return {fault.message.split(":")[0] for fault in faults if words in fault.message}


def test_the_book_prints_all_116(site, published):
    pages = [path.relative_to(site).with_suffix("").as_posix() for path in site.glob("*/*.html")]
    found = checks.check_site(site, pages, published, LAB_PAGE)
    assert found.faults == []
    assert found.printed == set(published)
    assert len(published) == 116
    assert len([value.name for value in Page(site, FIGURES).lettered()]) == 9


def test_each_value_fails_by_name_when_the_digits_that_a_reader_sees_change(copy, published):
    def last_digits_changed(found):
        number = r"(<[^>]*>)|[0-9](?![0-9.a-z_])"
        changed = re.sub(number, lambda m: m[1] or str((int(m[0]) + 1) % 10), found[0])
        return changed.replace("True", "False")

    for page in MARKED:
        assert spoil(copy, page, r"<main.*</main>", last_digits_changed) == 1
    values = (
        value
        for page in (Page(copy, name) for name in MARKED)
        for value in (*page.marked(), *(page.cell_outputs() if LAB_PAGE in page.address else ()))
    )
    assert names_in(checks.check_values(values, published).faults, ", printed") >= set(published)


def test_each_value_fails_by_name_when_it_is_printed_nowhere(copy, published):
    for page in MARKED:
        assert spoil(copy, page, r'data-published="[^"]*"|<img [^>]*>|\bstream\b', "")
    faults = checks.check_site(copy, MARKED, published, LAB_PAGE).faults
    assert names_in(faults, "never printed") == set(published)
    assert len(faults) == 116


@pytest.mark.parametrize(
    ("new", "message"),
    [
        (MEAN.replace("0.667", "0.767"), "examples.e1_flat.mean: published 0.667, printed 0.767"),
        (MEAN.replace("0.667", "−0.667"), "published 0.667, printed -0.667"),
        (MEAN.replace(".mean", ".maen"), "e1_flat.maen: published nothing, printed 0.667"),
        (MEAN.replace("0.667", ""), "not one number for each name"),
        (MEAN.replace("0.667", "0.667 0.767"), "not one number for each name"),
        (f"{MEAN}5", "only a part of the printed number"),
        (f"1{MEAN}", "only a part of the printed number"),
        (f"−{MEAN}", "only a part of the printed number"),
        ("<code>\ue000a.b\ue0011\ue002</code>", "a.b: a mark cannot stand in code"),
        ("<math><mn>1</mn></math>", "lost its TeX"),
    ],
)
def test_a_mark_must_hold_the_whole_published_number(copy, published, new, message):
    assert spoil(copy, EXAMPLES, MEAN, new) == 1
    [fault] = page_faults(copy, EXAMPLES, published)
    assert message in fault


def test_a_hidden_mark_is_not_printed(copy, published):
    spoil(copy, SOLUTIONS, '(?=data-published="exercises.7.precision")', "hidden ")
    [fault] = checks.check_site(copy, MARKED, published, LAB_PAGE).faults
    assert fault.message == "exercises.7.precision: published 0.665, never printed"


def test_a_false_formula_is_reported_with_its_page_and_anchor(copy, published):
    assert spoil(copy, SOLUTIONS, r"(?<=\\frac\{11\}\{16\} \\approx )0.688", "0.667") == 1
    assert page_faults(copy, SOLUTIONS, published) == [
        f"{SOLUTIONS}.html#sol-5: false arithmetic: 11/16 ≈ 0.667 "
        "(the sides come to 0.6875 and 0.667)"
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("upper = 0.8029", "upper = 0.8030", "lab.part1.upper: published 0.8029, printed 0.8030"),
        ("p_above_half = 0.8950", "", "lab.part1.p_above_half: published 0.8950, never printed"),
        ("mle = 0.6500", "mle = 0.6500\nnew = 1", "lab.part1.new: published nothing, printed 1"),
        ("mle = 0.6500", "hello", "lab.part1: 'hello' is not of the form"),
        ("tag_part3", "tag_part1", "lab.part1: two cells print under this tag"),
        ("tag_part3", "", "lab.untagged.xbar: published nothing"),
    ],
)
def test_the_labs_page_alone_shows_what_is_wrong_with_it(copy, published, old, new, message):
    assert spoil(copy, LAB_PAGE, old, new)
    assert any(message in fault for fault in page_faults(copy, LAB_PAGE, published))


def test_a_figure_that_was_painted_over_cannot_be_read_back(copy, published):
    path = copy / "_images" / "4-10-prior-posterior.png"
    with Image.open(path) as picture:
        notes = PngInfo()
        for key, text in picture.text.items():
            notes.add_text(key, text)
        picture.paste(0, (400, 20, 500, 90))
        picture.save(path, pnginfo=notes)
    [fault] = page_faults(copy, FIGURES, published)
    assert "(4-10-prior-posterior.png): the figure cannot be read back" in fault


def test_no_mark_reaches_search_practice_or_a_download(site):
    files = [*site.glob("_static/**/*.js"), *site.glob("downloads/**/*.ipynb")]
    assert len(files) > 10
    for path in files:
        text = path.read_text(encoding="utf-8")
        assert not any(sign in text for sign in (published_markup.ATTRIBUTE, "htmlData")), path
        assert not re.search(r"(\ue000|\\ue000)[a-z]+\.", text), path


def test_no_mark_reaches_a_question_off_the_site():
    variants = (*proving.practice_questions(BANK), *proving.homework_questions(BANK, range(1)))
    questions = [*(question for _, question in variants), *map(BANK.published, BANK.numbers)]
    assert ascii(published_markup.OPENING)[1:-1] not in ascii(questions)


@pytest.mark.slow
def test_the_formulas_of_more_homework_sheets_are_true():
    sheets = range(proving.HOMEWORK_SHEETS, proving.HOMEWORK_SHEETS + 4)
    found = proving.check_questions(proving.homework_questions(BANK, sheets), MODELS)
    assert found.faults == []
    assert found.counts["equalities"] > 50 * len(sheets)
    assert found.counts["verified"] > 100 * len(sheets)


def test_the_build_step_reports_what_no_page_shows(root, copy, book, monkeypatch):
    monkeypatch.setattr(proving, "check_questions", lambda *_: Findings())
    exercise = copy / "exercise.md"
    exercise.write_text("@ solution\nগড় 0.767", encoding="utf-8")
    spoilt = replace(
        book,
        text_files=[exercise],
        stale_figures=lambda: ["_assets/old.png"],
        published_answers=lambda: book.published_answers() | {"misprinted.6[1]": 0.866},
    )
    faults, notes = [], []
    report = SimpleNamespace(fault=faults.append, note=notes.append)
    site = SimpleNamespace(folder=copy, root=root, book=spoilt, pages=MARKED, report=report)
    proving.prove(site)
    typed, stale, answer = faults
    assert "exercise.md:2: typed decimal 0.767" in typed
    assert "_assets/old.png: missing or out of date: run `python figs_4-10_C.py`" in stale
    assert "misprinted.6[1]: published 0.8579, but the answer box wants 0.8660" in answer
    assert not any("match" in note for note in notes)


def test_every_published_answer_with_a_box_is_compared(book, published):
    assert len(book.published_answers().keys() & published.keys()) == 13

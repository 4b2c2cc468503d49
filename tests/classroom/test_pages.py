import io
import json
import shutil
from datetime import datetime

import pytest
from pypdf import PdfReader

from bayesbook.classroom.assigning import Order, new_homework, set_homework
from bayesbook.classroom.record import assignment
from bayesbook.classroom.writing.pages import sheets
from bayesbook.classroom.writing.renderer import figures_in, quietly
from bayesbook.cli.storage import renderer
from bayesbook.content.exercises import BANK
from bayesbook.render.fonts import katex_css

PAGES = [
    "worksheets/007.html",
    "solutions/007.html",
    "feedback/007.html",
    "report.html",
    "review.html",
]
PROSE = "h1, h2, th, strong, bdi, figcaption, p:not(:has(code, math)), dt, .katex-html .mord"


@pytest.fixture(scope="module")
def graded(assigned, run, tmp_path_factory):
    """Each of three students makes different known mistakes."""
    folder = shutil.copytree(assigned, tmp_path_factory.mktemp("graded") / "hw")
    stored = assignment.load((folder / "assignment.json").read_bytes())
    rows = [["id", *stored.columns]]
    for turn, sheet in enumerate(stored.sheets):
        answers = [
            question.mistakes[turn % len(question.mistakes)].values.get(field.name, field.answer)
            for question in sheet.questions
            for field in question.fields
        ]
        rows.append([sheet.student.id, *(f"{answer:.8g}" for answer in answers)])
    (folder / "form.csv").write_text("\n".join(map(",".join, rows)), encoding="utf-8")
    run("grade", folder, folder / "form.csv", "--pages", fonts=True)
    return folder


@pytest.fixture
def show_quiz(page, tmp_path):
    """Opens one of a quiz's pages, with its fonts, and writes none of the others."""

    def show(name, **choices):
        order = Order(seed="fixed", **choices)
        quiz = set_homework(new_homework(order, "", datetime.now()), order, BANK, quietly)
        written = dict(sheets(name.partition("/")[0], quiz.results, {"001"}, renderer()))
        (tmp_path / "page.html").write_bytes(b"".join(written[name]))
        page.goto((tmp_path / "page.html").as_uri())

    return show


def printed_pages(page):
    return PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages


@pytest.mark.parametrize("name", PAGES)
def test_a_page_stands_alone_and_fits_a_phone(page, graded, name):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((graded / name).as_uri())
    page.evaluate("document.fonts.ready")
    assert [url for url in requests if not url.startswith("data:")] == [(graded / name).as_uri()]
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert "$" not in page.inner_text("body")

    inspector = page.context.new_cdp_session(page)
    inspector.send("DOM.enable")
    inspector.send("CSS.enable")
    root = inspector.send("DOM.getDocument")["root"]["nodeId"]
    prose = {"nodeId": root, "selector": PROSE}
    fonts = [
        font
        for node in inspector.send("DOM.querySelectorAll", prose)["nodeIds"]
        for font in inspector.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
    ]
    assert fonts
    assert [font for font in fonts if not font["isCustomFont"]] == []


def test_each_student_begins_a_new_a4_page(page, graded):
    page.goto((graded / "worksheets" / "_all.html").as_uri())
    pages = printed_pages(page)
    assert float(pages[0].mediabox.width) == pytest.approx(595, abs=1)
    ids = ["007", "012", "B-3"]
    owners = [[each for each in ids if each in sheet.extract_text()] for sheet in pages]
    assert all(len(found) == 1 for found in owners)
    assert list(dict.fromkeys(found[0] for found in owners)) == ids


def test_the_report_is_one_page(page, graded):
    page.goto((graded / "report.html").as_uri())
    assert page.locator(".mistake-bar").count() >= 3
    assert len(printed_pages(page)) == 1


def test_a_worksheet_shows_the_figure_that_it_asks_about(page, graded):
    page.goto((graded / "worksheets" / "007.html").as_uri())
    assert page.locator("figure img").evaluate("image => image.naturalWidth") > 0
    assert page.inner_text("figcaption").startswith("চিত্র ৩")
    for question in BANK.sheet(BANK.numbers, "any"):
        assert len(figures_in(question.statement)) == ("(#fig-" in question.statement)


def test_no_style_that_a_formula_needs_is_left_out(page, show_quiz):
    show_quiz("solutions/001.html", versions=1, exercises=range(1, 15))
    page.evaluate("document.fonts.ready")
    boxes = "spans => JSON.stringify(spans.map(span => span.getBoundingClientRect()))"
    before = json.loads(page.locator(".katex-html span").evaluate_all(boxes))
    page.evaluate(
        "css => document.head.prepend(Object.assign(document.createElement('style'), css))",
        {"textContent": katex_css()},
    )
    assert len(before) > 1000
    assert json.loads(page.locator(".katex-html span").evaluate_all(boxes)) == before


@pytest.mark.parametrize("numbers", [[4, 5, 8], [5, 7, 13]])
def test_three_questions_print_on_one_page(page, show_quiz, numbers):
    show_quiz("worksheets/_all.html", versions=2, exercises=numbers, title="পরিসংখ্যান")
    assert len(printed_pages(page)) == 2

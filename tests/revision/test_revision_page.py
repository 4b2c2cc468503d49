"""The formula sheet, "my mistakes" and the mock paper, as a student uses them."""

import io
import json

import pytest
from answers import student
from playwright.sync_api import expect
from pypdf import PdfReader

from bayesbook.locale import catalogue
from bayesbook.locale.numerals import bengali_digits, fixed

PAGE = "chapters/revision.html"
TEXT = catalogue("revision")
CALCULATION = "[data-attempt]:not([data-judged])"
A4_POINTS = (595, 842)


def visit(page, site_url):
    student.visit(page, site_url, PAGE)
    page.locator("html:not(.settling)").wait_for()
    return page


def printed(page):
    return PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages


def right_answers(fields):
    rules = json.loads(fields.get_attribute("data-rules"))
    return {
        f["name"]: f["answer"] if "formula" in f else fixed(f["answer"], f["decimals"])
        for f in rules["fields"]
    }


def solve(card):
    student.type_all(card, right_answers(card.locator(".fields")))
    card.locator("[data-action=check]").click()


def answer_formulas(paper):
    """Rightly, in every written question. Gives the marks that they carry."""
    written = paper.locator("[data-judged]:has(.fields)").all()
    for question in written:
        student.type_all(question, right_answers(question.locator(".fields")))
    assert written
    return sum(int(question.get_attribute("data-judged")) for question in written)


def questions_in(paper):
    """Their text, without the echo of what was typed."""
    return paper.locator(".question").evaluate_all(
        """all => all.map(question => {
          const copy = question.cloneNode(true);
          copy.querySelectorAll(".formula-echo").forEach(echo => echo.remove());
          return copy.textContent;
        })"""
    )


def give_full_marks(place):
    place.locator("select").evaluate_all(
        """all => all.forEach(step => {
          step.selectedIndex = step.length - 1;
          step.dispatchEvent(new Event("change"));
        })"""
    )


def start(page):
    student.button(page, "mock-paper", "start").dblclick()
    page.locator(".running").wait_for()


def finish(page):
    student.button(page, "mock-paper", "finish").dblclick()
    student.button(page, "mock-paper", "end").dblclick()
    page.locator(".scheme").first.wait_for()


def test_the_sheet_prints_alone_on_two_sides_and_each_formula_has_a_condition_and_a_link(
    page, site_url
):
    visit(page, site_url)
    page.evaluate("() => { window.print = () => (document.title = 'printing'); }")
    page.get_by_role("button", name=TEXT["sheet"]["print"]).click()
    expect(page).to_have_title("printing")
    entries = page.locator(".formulas li")
    whole = page.locator(".formulas li:has(> p:first-child a):has(> p:nth-child(3))")
    assert whole.count() == entries.count() > 20
    sides = printed(page)
    sizes = [(side.mediabox.width, side.mediabox.height) for side in sides]
    assert sizes == [pytest.approx(A4_POINTS, abs=2)] * 2
    assert "Jeffreys" in sides[0].extract_text()
    assert "Metropolis" in sides[1].extract_text()
    page.emulate_media(media="print")
    assert page.locator("main h1:visible, main h2:visible").count() == 1


def test_a_mistake_comes_back_until_fresh_numbers_are_answered_at_the_first_try(page, site_url):
    visit(page, site_url)
    expect(page.locator(".standing")).to_have_text(TEXT["mistakes"]["empty"])
    exercises = student.visit(page.context.new_page(), site_url, only=[1, 5])
    student.enter(exercises, 5, "b", "15")
    student.enter(exercises, 5, "b", "6")
    exercises.locator("#ex-1 [data-outcome=wrong] input").first.check()

    card = page.locator("[data-mistake-in=ex-5]")
    expect(card).to_contain_text("টেলের জায়গায় মোট টস")
    expect(page.locator(".standing")).to_contain_text("২")
    card.locator("[data-action=another]").dblclick()
    first = card.locator("[data-attempt]").get_attribute("data-attempt")
    card.locator("input[name=a]").fill("9999")
    card.locator("input[name=a]").press("Enter")
    page.reload()
    expect(card.locator("input[name=a]")).to_have_attribute("data-verdict", "wrong")
    solve(card)
    expect(card.locator(".outcome")).to_have_text(TEXT["mistakes"]["once_more"])
    card.locator("[data-action=another]").click()
    expect(card.locator("[data-attempt]")).not_to_have_attribute("data-attempt", first)
    second = card.locator("[data-attempt]").get_attribute("data-attempt")
    card.locator(".solution > summary").click()
    solve(card)
    expect(card.locator(".outcome")).to_have_text(TEXT["mistakes"]["once_more"])
    card.locator("[data-action=another]").click()
    expect(card.locator("[data-attempt]")).not_to_have_attribute("data-attempt", second)
    solve(card)
    expect(card).to_have_attribute("data-state", "done")
    student.enter(exercises, 5, "b", "15")
    expect(card).to_have_attribute("data-state", "open")

    page.locator(".elsewhere a").click()
    page.locator("html:not(.settling) #ex-1").wait_for()
    expect(page.locator("#ex-1 .prompt:target")).to_be_in_viewport()


def test_a_sitting_is_kept_marked_and_never_lost(page, site_url):
    visit(page, site_url)
    start(page)
    paper = page.locator(".paper")
    expect(paper.locator(".terms")).to_contain_text("পূর্ণমান: ৫০")
    assert paper.locator(".scheme, .solution, .hint, [data-action=check]").count() == 0
    asked = questions_in(paper)

    solved, spoiled, _ = paper.locator(f"{CALCULATION} .fields").all()
    answers = right_answers(solved)
    student.type_all(solved, answers)
    spoiled.locator("input").first.fill("জানি না")
    spoiled.locator("input").first.press("Enter")
    page.reload()
    expect(spoiled.locator("input").first).to_have_attribute("data-verdict", "unreadable")
    unfinished = student.export(page)
    spoiled.locator("input").first.fill("-9999")
    spoiled.locator("input").first.press("Enter")
    assert paper.locator("[data-verdict]").count() == 0
    text = " ".join(side.extract_text() for side in printed(page))
    assert "Chain" not in text
    assert next(iter(answers.values())) in text

    page.goto(site_url + "licences.html")
    page.go_back()
    expect(spoiled.locator("input").first).to_have_value("-9999")
    assert questions_in(paper) == asked

    judged = bengali_digits(f"মোট {6 + answer_formulas(paper)}/50")
    finish(page)
    score = page.locator(".score")
    expect(score).to_contain_text(judged)
    expect(solved.locator("input").first).not_to_be_editable()
    student.upload(page, unfinished)
    expect(page.locator(".spares li")).to_have_count(1)
    expect(page.locator(".spares [data-action=exchange]")).to_be_hidden()
    expect(score).to_contain_text(judged)

    # The wrong calculation and the blank one return, and so does whatever is given 0.
    cards = page.locator(".card[data-state=open]")
    expect(cards).to_have_count(2)
    paper.locator("select").first.select_option("0")
    paper.locator(f"{CALCULATION} select").first.select_option("0")
    expect(cards).to_have_count(4)
    page.click(".card [data-action=rewrite]")
    page.click(".card .attempt summary")
    give_full_marks(page.locator(".cards"))
    expect(cards).to_have_count(3)
    give_full_marks(paper)
    expect(cards).to_have_count(2)
    paper.locator(".scheme").last.scroll_into_view_if_needed()
    page.emulate_media(media="print")
    expect(paper.locator("select:visible, summary:visible")).to_have_count(0)
    expect(paper.locator(".printed-mark").first).to_have_text("১/১", use_inner_text=True)
    page.emulate_media(media="screen")
    marked = bengali_digits(f"মোট {50 - 2 * 6}/50")
    expect(score).to_contain_text(marked)

    start(page)
    assert set(questions_in(paper)).isdisjoint(asked)
    file = student.export(page)
    assert len(json.loads(file)["sittings"]) == 2
    student.clear(page)
    expect(page.locator(".question, .card")).to_have_count(0)
    start(page)
    student.upload(page, file)
    expect(paper.locator("h3")).to_have_text(TEXT["paper"]["title"].format(number="৩"))
    page.locator(".history button").first.click()
    expect(score).to_contain_text(marked)


def test_a_version_2_paper_is_marked_once_and_no_later_judge_changes_it(page, site_url):
    student.show_only(page, "#mock-paper, #progress")
    start(visit(page, site_url))
    fields = page.locator(f".paper {CALCULATION} .fields").first
    student.type_all(fields, right_answers(fields))
    saved = student.exported(page)
    (sitting,) = saved["sittings"].values()
    sitting["ended"] = sitting["started"] + 1
    saved["version"] = 2
    student.clear(page)
    student.upload(page, json.dumps(saved).encode())
    expect(page.locator(".score")).to_contain_text("মোট ৬/৫০")

    # Its proof had no fields, and keeps all ten marks in its scheme.
    expect(page.locator(".paper [data-judged] .fields")).to_have_count(0)
    marked = student.exported(page)
    marked["answers"] = {key: each | {"text": "-1"} for key, each in marked["answers"].items()}
    student.clear(page)
    student.upload(page, json.dumps(marked).encode())
    expect(fields.locator("input").first).to_have_value("-1")
    expect(page.locator(".score")).to_contain_text("মোট ৬/৫০")


def test_a_paper_that_cannot_be_fetched_says_so_and_one_from_disk_opens(page, site_url, site):
    student.show_only(page, "#mock-paper, #progress")
    visit(page, site_url)
    page.route("**/practice/*", lambda route: route.abort())
    student.press(page, "mock-paper", "start")
    expect(page.locator(".mock .practice-status")).to_have_text(student.TEXT["practice"]["failed"])
    assert student.exported(page)["sittings"] == {}
    page.unroute("**/practice/*")
    start(page)
    page.route("**/practice/*", lambda route: route.abort())
    page.reload()
    expect(page.locator(".mock .practice-status")).to_have_text(TEXT["paper"]["failed"])
    expect(student.button(page, "mock-paper", "start")).to_be_hidden()
    page.unroute("**/practice/*")
    student.press(page, "mock-paper", "retry")
    expect(page.locator(".question")).to_have_count(7)
    start(visit(page, site.as_uri() + "/"))
    expect(page.locator(".question")).to_have_count(7)

"""The exercises page and the quick checks, used in Chromium as a student would."""

import re

import pytest
from answers.student import (
    PAGE,
    TEXT,
    answer_rightly,
    answer_wrongly,
    enter,
    field,
    press,
    show_only,
    visit,
)
from playwright.sync_api import expect

from bayesbook.content.exercises import BANK


@pytest.mark.parametrize(
    ("place", "path"),
    [(1, PAGE), (2, "chapters/07-more-exercises.html"), (3, "chapters/07-unfamiliar-models.html")],
)
def test_all_exercises_answered_wrongly_and_then_rightly(page, site_url, place, path):
    show_only(page, ".answers, #progress")
    book, numbers = visit(page, site_url, path), BANK.on_page(place)
    for question in map(BANK.published, numbers):
        section = book.locator(f"#ex-{question.number}")
        # The judge's own tests try every mistake.
        for mistake in question.mistakes[:1]:
            answer_wrongly(book, question, mistake)
            template = section.locator(f"template[data-mistake='{mistake.key}']")
            explanation = template.evaluate_all("([only]) => only.content.textContent.trim()")
            wrong = section.locator("[data-verdict=wrong] ~ .feedback")
            expect(wrong, mistake.key).to_contain_text([explanation])
        if question.fields:
            answer_rightly(book, question)
        for place, check in enumerate(question.self_checks):
            choice = section.locator(".choice").nth(place)
            for right in (False, True):
                index = [option.right for option in check.options].index(right)
                choice.locator("label").nth(index).dispatch_event("click")
                outcome = TEXT["choices"]["right" if right else "wrong"]
                expect(choice.locator(".why:visible")).to_contain_text(outcome)
    expect(book.locator("#progress [data-state=done]")).to_have_count(len(numbers))
    assert book.evaluate("document.documentElement.scrollWidth") <= 360


def test_an_early_enter_is_not_lost_and_an_unreadable_answer_is_named_until_edited(page, site_url):
    held = []
    show_only(page, "#ex-5")
    page.route("**/answers.js*", lambda route: held.append(route))
    page.goto(site_url + PAGE, wait_until="domcontentloaded")
    box = enter(page, 5, "mean", "66.7")
    assert box.get_attribute("data-verdict") is None
    held[0].continue_()
    expect(box).to_have_attribute("data-verdict", "unreadable")
    expect(page.locator("#ex-5")).to_contain_text(TEXT["reasons"]["percent_missing"])
    box.press("%")
    assert box.get_attribute("data-verdict") is None
    press(page, "ex-5", "check")
    expect(box).to_have_attribute("data-verdict", "right")
    assert field(page, 5, "map").get_attribute("data-verdict") is None


@pytest.mark.parametrize("scripts", [True, False])
def test_hints_and_explanations_open_only_when_asked_for(new_page, site_url, scripts):
    page = new_page(java_script_enabled=scripts)
    show_only(page, "#ex-1")
    page.goto(site_url + PAGE)
    hints = page.locator("#ex-1 .hint > summary:visible")
    expect(hints).to_have_count(1)
    hints.click()
    expect(hints).to_have_count(2)
    expect(page.locator(".why:visible")).to_have_count(0)
    page.locator(".choice label").first.click()
    expect(page.locator(".why:visible")).to_have_count(1)

    # In print they all show, after all the options.
    page.emulate_media(media="print")
    choice = page.locator(".choice").first
    last_option = choice.locator("label").last.bounding_box()
    assert choice.locator(".why").first.bounding_box()["y"] > last_option["y"]


def test_a_quick_check_by_keyboard_counts_in_another_tab(page, site_url):
    book = visit(page, site_url, only=[1])
    tab = book.context.new_page()
    show_only(tab, ".quickcheck")
    tab.goto(site_url + "chapters/02-concepts.html")
    check = tab.locator(".quickcheck").first
    check.locator("input").first.focus()
    tab.wait_for_function("document.querySelector('.quickcheck input').onclick !== null")
    tab.keyboard.press("ArrowDown")
    expect(check.locator(".why:visible")).to_have_count(0)
    check.locator("[data-outcome=right] input").press("Enter")
    check.locator("[data-outcome=wrong] label").first.click()
    expect(book.locator("[data-tally=quick_checks]")).to_contain_text(" ১/")


def test_a_choice_is_tapped_or_typed_and_every_box_is_named_in_full(page, site_url):
    book = visit(page, site_url, "chapters/07-more-exercises.html", only=[23, 26, 29])
    book.locator("#ex-26 .field-options button").first.click()
    press(book, "ex-26", "check")
    expect(field(book, 26, "action")).to_have_attribute("data-verdict", "right")
    expect(enter(book, 29, "line", "লাইন-২")).to_have_attribute("data-verdict", "right")
    expect(field(book, 23, "chance")).to_have_accessible_name(re.compile(r"P\(H1.x\)"))
    expect(book.locator(".field:has(label math) input:not([aria-label])")).to_have_count(0)

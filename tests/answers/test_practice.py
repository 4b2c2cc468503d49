"""Practice with new numbers. Playwright keeps Chromium's back-forward cache off."""

from answers.student import (
    PAGE,
    TEXT,
    answer_rightly,
    button,
    clear,
    editor,
    enter,
    exported,
    field,
    press,
    show_only,
    visit,
    write_code,
)
from playwright.sync_api import expect

from bayesbook.content.exercises import BANK
from bayesbook.locale.numerals import bengali_digits

WORDS = TEXT["practice"]


def title(page, number):
    return page.locator(f"#ex-{number} .variant-title")


def turn_to(page, number, place):
    another = button(page, f"ex-{number}", "another")
    # A double tap turns only once, whether or not the variants have yet to be fetched.
    if place <= 2:
        another.dblclick()
    else:
        another.dispatch_event("click")
    expect(title(page, number)).to_contain_text(bengali_digits(f" {place}/"))


def test_practice_works_from_disk_and_leads_back(page, site):
    show_only(page, "#ex-5, #ex-13")
    page.goto((site / PAGE).as_uri())
    assert page.locator("script[src*='_static/practice/']").count() == 0
    enter(page, 5, "mean", "2/3")
    for number in (5, 13):
        for place, variant in enumerate(BANK.practice(number)[:2], start=1):
            turn_to(page, number, place)
            answer_rightly(page, variant)
        expect(page.locator(f"#ex-{number} .solution > p").first).to_be_hidden()
        expect(page.locator(f"#ex-{number} > p:visible")).to_have_count(0)
        press(page, f"ex-{number}", "back")
    expect(field(page, 5, "mean")).to_have_value("2/3")


def test_back_and_reload_return_to_the_variant_in_hand(page, site_url):
    book = visit(page, site_url)
    turn_to(book, 5, 1)
    turn_to(book, 7, 1)
    turn_to(book, 7, 2)
    field(book, 7, "mean").fill("10")
    book.locator("#ex-7 .solution > summary").click()
    top = "box => box.getBoundingClientRect().top"
    was = field(book, 7, "mean").evaluate(top)
    book.evaluate("window.isSameVisit = true")
    book.goto(site_url + "licences.html")
    for come_back in (book.go_back, book.reload):
        come_back()
        assert book.evaluate("window.isSameVisit") is None
        expect(title(book, 7)).to_contain_text(" ২/")
        expect(field(book, 7, "mean")).to_have_value("10")
        expect(book.locator("#ex-7 details[open]")).to_have_class("fold solution")
        book.wait_for_function(
            f"([box, was]) => Math.abs(({top})(box) - was) < 30",
            arg=[field(book, 7, "mean").element_handle(), was],
        )
    clear(book)
    expect(book.locator(".variant-title")).to_have_count(0)


def test_each_variant_has_a_code_cell_of_its_own(page, site_url):
    numbers = (6, 13)
    book = visit(page, site_url, only=numbers)
    for number in numbers:
        write_code(book, number, "published = 1")
        turn_to(book, number, 1)
        cell = book.locator(f"#ex-{number} .cell:visible")
        assert cell.locator("pre").inner_text().strip() == BANK.practice(number)[0].starter.strip()
        expect(cell.locator("[data-run]")).to_be_visible()
        write_code(book, number, "first = 1")
    book.reload()
    for number in numbers:
        expect(editor(book, number)).to_have_value("first = 1")
        turn_to(book, number, 2)
        expect(editor(book, number)).to_have_count(0)
        press(book, f"ex-{number}", "back")
        expect(editor(book, number)).to_have_value("published = 1")
    programs = [each["text"] for each in exported(book)["code"].values()]
    assert programs == ["published = 1", "first = 1"] * len(numbers)


def test_practice_outlasts_a_failed_fetch_counts_in_the_tally_and_announces_its_end(page, site_url):
    book = visit(page, site_url, only=[6])
    variants = BANK.practice(6)
    count = bengali_digits(len(variants))
    status = book.locator("#ex-6 .practice-status")
    book.route("**/practice/*", lambda route: route.abort(), times=1)
    press(book, "ex-6", "another")
    expect(status).to_have_text(WORDS["failed"])
    press(book, "ex-6", "another")
    expect(title(book, 6)).to_be_focused()
    for place, variant in enumerate(variants[1:], start=2):
        expect(status).to_be_empty()
        turn_to(book, 6, place)
        answer_rightly(book, variant)
    expect(status).to_have_text(WORDS["last"])
    turn_to(book, 6, 1)
    expect(title(book, 6)).to_contain_text(WORDS["again"])
    answer_rightly(book, variants[0])
    expect(status).to_have_text(WORDS["all_solved"].format(count=count))

    tile = book.locator("#progress a[href$='#ex-6']")
    expect(tile).to_have_attribute("data-state", "started")
    expect(tile).to_contain_text(f"+{count}")
    tally = TEXT["tally"]
    expect(book.locator("[data-tally=practice]")).to_have_text(tally["practice"].format(done=count))
    for meaning in tally["states"].values():
        expect(book.locator(".tile-legend")).to_contain_text(meaning)

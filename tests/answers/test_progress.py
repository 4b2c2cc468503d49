"""A student's work is kept, carried to another browser, and cleared for the next user."""

import json
import re

import pytest
from answers.student import (
    FIRST_FILE,
    TEXT,
    answer_rightly,
    answer_wrongly,
    button,
    clear,
    come_to_rest,
    editor,
    enter,
    export,
    exported,
    field,
    press,
    upload,
    visit,
    write_code,
)
from playwright.sync_api import expect

from bayesbook.content.exercises import BANK

REPORTS = TEXT["reports"]
PROGRAM = "for n in (1, 2):\n    print(n *  2)  # দ্বিগুণ"
# The right options of the proofs' self-checks, as the release that wrote version 2 stored them.
RELEASED_CHECKS = {
    "ex-9/1": "2f9781e2",
    "ex-9/2": "85830eb5",
    "ex-10/1": "c8f8baf0",
    "ex-10/2": "a15c2941",
    "ex-11/1": "7b3d56e4",
    "ex-11/2": "75bf58e8",
    "ex-30/1": "f53aa495",
    "ex-30/2": "371c9c81",
}
STORED = "JSON.stringify([{...localStorage}, {...sessionStorage}])"


def report(page):
    return page.locator("#progress .report")


def store(page, site, items):
    """As an earlier visit left them."""
    named = {f"bayesbook:/{site.name}/:{name}": text for name, text in items.items()}
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(named)})")


def test_version_1_storage_opens_whole_and_its_code_is_exported(page, site_url, site):
    stored = {
        "progress": FIRST_FILE.read_text(encoding="utf-8"),
        "code:ex-12/1": json.dumps({"version": 1, "code": PROGRAM}),
    }
    store(page, site, stored)
    visit(page, site_url, only=[5, 7, 12])
    expect(editor(page, 12)).to_have_value(PROGRAM)
    expect(field(page, 7, "mean")).to_have_value("<b>জানি না</b>")
    expect(page.locator("#ex-5 .hint[open]")).to_have_count(1)
    progress, first = exported(page), json.loads(FIRST_FILE.read_bytes())
    assert progress["code"] == {"ex-12/1": {"text": PROGRAM}}
    for section in ("answers", "choices", "hints"):
        assert progress[section] == first[section]


def test_proofs_finished_by_their_self_checks_in_version_2_are_still_done(page, site_url, site):
    second = json.loads(FIRST_FILE.with_name("progress-v2.json").read_bytes())
    choices = {
        key: {"text": checksum, "verdict": "right"} for key, checksum in RELEASED_CHECKS.items()
    }
    stored = json.dumps(second | {"answers": {}, "code": {}, "choices": choices})
    store(page, site, {"progress": stored})
    visit(page, site_url, only=[9, 10, 11])
    done = page.locator("#progress [data-exercise][data-state=done]")
    expect(done).to_have_count(4)
    keys = done.evaluate_all("tiles => tiles.map(tile => JSON.parse(tile.dataset.exercise).key)")
    assert keys == ["ex-9", "ex-10", "ex-11", "ex-30"]
    for name, count in (("07-exercises", "৩"), ("07-more-exercises", "১")):
        link = page.locator(f"nav a[data-page='{name}']").first
        expect(link).to_have_attribute("title", re.compile(f"(?<![০-৯]){count}(?![০-৯])"))


def test_a_right_answer_to_a_reworded_check_is_explained_and_still_counts(page, site_url):
    book = visit(page, site_url, only=[1])
    earlier = {key: {"text": "00000000", "verdict": "right"} for key in ("ex-1/1", "ex-1/2")}
    upload(book, json.dumps(exported(book) | {"choices": earlier}).encode())
    check = book.locator("[data-choice='ex-1/1']")
    check.scroll_into_view_if_needed()
    expect(check).to_contain_text(TEXT["reworded"]["right"])
    check.locator("[data-outcome=wrong] label").first.click()
    expect(book.locator("#progress [data-exercise]").first).to_have_attribute("data-state", "done")
    assert exported(book)["choices"] == earlier
    check.locator("[data-outcome=right] label").click()
    expect(check).not_to_contain_text(TEXT["reworded"]["right"])


def test_an_import_says_what_it_did_keeps_both_sides_and_can_be_undone(page, site_url):
    book = visit(page, site_url, only=[5, 12, 13])
    enter(book, 5, "a", "11")
    enter(book, 5, "mean", "0.667")
    field(book, 5, "b").fill("5")
    write_code(book, 12, "mine = 1")
    before = exported(book)
    theirs = before | json.loads(FIRST_FILE.read_bytes())
    theirs |= {"version": 2, "code": {"ex-12/1": {"text": PROGRAM}, "ex-13/1": {"text": "k = 1"}}}
    file = json.dumps(theirs).encode()

    upload(book, file)
    said = [
        REPORTS["taken"].format(list="২টি উত্তর, ১টি যাচাই, ১টি কোড"),
        REPORTS["known"].format(count="১"),
        REPORTS["replaced"].format(count="১"),
        REPORTS["skipped"].format(count="২"),
        REPORTS["spared"],
    ]
    expect(report(book)).to_have_text(" ".join(said))
    expect(editor(book, 13)).to_have_value("k = 1")
    upload(book, file[:-30])
    expect(report(book)).to_contain_text(REPORTS["refusals"]["not_json"])
    press(book, "progress", "undo")
    expect(editor(book, 13)).to_have_count(0)
    assert exported(book) == before

    upload(book, file)
    expect(button(book, "progress", "exchange")).to_have_count(3)
    for row, (box, placed, spare) in enumerate(
        [
            (field(book, 5, "a"), "১২", "11"),
            (field(book, 5, "b"), "5", "6"),
            (editor(book, 12), "mine = 1", PROGRAM),
        ]
    ):
        expect(box).to_have_value(placed)
        button(book, "progress", "exchange").nth(row).dblclick()
        expect(box).to_have_value(spare)
        expect(book.locator(".spares li").nth(row).locator("pre").first).to_have_text(placed)
    expect(button(book, "progress", "undo")).to_be_hidden()


def test_copied_text_carries_everything_to_another_browser(new_page, site_url):
    first = visit(new_page(permissions=["clipboard-read"]), site_url, only=[5, 12])
    enter(first, 5, "mean", "2/3")
    write_code(first, 12, PROGRAM)
    press(first, "progress", "copy")
    message = first.evaluate("navigator.clipboard.readText()")

    second = visit(new_page(), site_url, only=[12])
    press(second, "progress", "paste")
    second.fill("#progress-text", message[:-40])
    press(second, "progress", "take")
    expect(report(second)).to_contain_text(REPORTS["bad_text"])
    second.fill("#progress-text", f"[9:41] আমি: {message[:50]}\n{message[50:]}")
    press(second, "progress", "take")
    expect(editor(second, 12)).to_have_value(PROGRAM)
    assert export(second) == export(first)


def test_a_clear_can_be_undone_briefly_and_leaves_the_next_user_nothing(page, site_url):
    page.clock.install()
    visit(page, site_url, only=[7, 12])
    enter(page, 7, "mean", "secret")
    write_code(page, 12, "secret = 1")
    press(page, "progress", "copy")
    before = exported(page)
    other_tab = visit(page.context.new_page(), site_url, only=[7, 12])
    expect(editor(other_tab, 12)).to_have_value("secret = 1")
    undo = button(page, "progress", "undo")

    button(page, "progress", "clear").dblclick()
    button(page, "progress", "destroy").dblclick()
    for tab in (page, other_tab):
        expect(editor(tab, 12)).to_have_count(0)
        typed = tab.locator("input, textarea").evaluate_all("all => all.map(box => box.value)")
        assert "secret" not in str(typed) + tab.evaluate(STORED) + tab.content()
    other_tab.close()

    for ending in (
        lambda: page.clock.fast_forward("01:05"),
        lambda: press(page, "progress", "settle"),
        lambda: page.evaluate("dispatchEvent(new Event('pagehide'))"),
    ):
        undo.click()
        expect(editor(page, 12)).to_have_value("secret = 1")
        assert exported(page) == before
        clear(page)
        ending()
        expect(undo).to_be_hidden()
        upload(page, json.dumps(before).encode())
        expect(editor(page, 12)).to_have_value("secret = 1")
        clear(page)


def test_a_mistake_is_remembered_after_it_is_put_right(page, site_url):
    book = visit(page, site_url, only=[5, 6, 7])
    question = BANK.published(6)
    mistake = question.mistakes[0]
    answer_wrongly(book, question, mistake)
    answer_rightly(book, question)
    enter(book, 7, "mean", "no idea")
    enter(book, 5, "a", "4321")
    wrong = book.locator("#ex-6 .choice").first.locator("[data-outcome=wrong] input")
    wrong.first.check()
    book.locator("#ex-6 [data-outcome=right] input").first.check()
    wrong.last.check()
    assert exported(book)["slips"] == {
        "ex-6/lower": [mistake.key],
        "ex-6/upper": [],
        "ex-5/a": [],
        "ex-6/1": [wrong.first.get_attribute("value")],
    }


@pytest.mark.parametrize("granted", [True, False])
def test_lasting_storage_is_asked_for_and_without_it_a_copy_is_urged(page, site_url, granted):
    page.add_init_script(
        f"""window.asked = 0;
        navigator.storage.persist = async () => (asked++, {json.dumps(granted)});
        navigator.storage.persisted = async () => asked > 0 && {json.dumps(granted)};"""
    )
    visit(page, site_url, only=[5, 6, 7, 13, 14])
    come_to_rest(page)
    assert page.evaluate("asked") == 0
    for box in page.locator(".field input:visible").all()[:15]:
        box.fill("1")
    assert page.evaluate("asked") == 1
    reminders = page.get_by_text(TEXT["copies"]["reminder"])
    expect(reminders).to_have_count(0 if granted else 2)
    expect(page.locator(".fields [data-action=copy]")).to_have_count(0 if granted else 1)


@pytest.mark.parametrize(
    ("trouble", "script"),
    [
        ("blocked", "Object.defineProperty(window, 'localStorage', {get() { throw Error() }})"),
        ("full", "Storage.prototype.setItem = () => { throw Error() }"),
        ("damaged", "Storage.prototype.getItem = () => '{\"form'"),
    ],
)
def test_troubled_storage_stops_neither_checking_nor_a_copy(page, site_url, trouble, script):
    page.add_init_script(script)
    visit(page, site_url, only=[1, 5, 6, 12])
    expect(enter(page, 5, "a", "12")).to_have_attribute("data-verdict", "right")
    expect(page.locator("#progress .trouble")).to_have_text(TEXT["troubles"][trouble])
    expect(page.locator("#ex-5 .unsaved")).to_have_count(0 if trouble == "damaged" else 1)
    expect(page.locator("#ex-6 .unsaved")).to_have_count(0)
    if trouble != "damaged":
        page.locator("#ex-1 input[type=radio]").first.check()
        expect(page.locator("#ex-1 .unsaved > p")).to_have_text(TEXT["troubles"][trouble])
        write_code(page, 12, PROGRAM)
        copy = exported(page, "ex-5")
        assert copy["answers"]["ex-5/a"]["text"] == "12"
        assert copy["code"]["ex-12/1"]["text"] == PROGRAM

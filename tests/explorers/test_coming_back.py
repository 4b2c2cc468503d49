"""Links, Back, reload, undo and the full screen. Playwright turns the back-forward cache off."""

import pytest
from explorers.cases import MISSING
from playwright.sync_api import expect
from waiting import SHOWN, wait_for

from bayesbook.locale import catalogue

WORDS = catalogue("explorers")


def test_a_link_works_from_disk_and_a_damaged_one_is_harmless(visit, site):
    reader = visit("sketch", f"{site.as_uri()}/chapters/01-introduction.html#explorer-sketch")
    start = reader.ready().outputs()
    reader.press("twoPeaks")
    reader.press("toss-100")
    link = reader.link()
    other = visit("sketch", link).ready()
    for each in (reader, other):
        each.press("toss-10")
    assert other.outputs() == reader.outputs() != start

    other.page.goto(link.replace("n=110", "n=1"))
    assert other.ready().outputs() == start
    expect(other.root.get_by_text(WORDS["damaged"])).to_be_in_viewport(ratio=1)


def test_a_cut_link_lands_on_its_explorer_and_says_what_happened(visit):
    reader = visit("normal", ending="?explorer=normal&mu0=9&tau0=2&xbar=1", whole=True)
    page = reader.page.url.split("?")[0]
    warning = reader.root.get_by_text(WORDS["damaged"])
    wait_for(reader.page, SHOWN)
    expect(warning).to_be_in_viewport(ratio=1)
    reader.page.goto(f"{page}?explorer=nor")
    expect(warning).to_be_in_viewport(ratio=1)

    # Only the anchor is cut, so the numbers are whole.
    reader.page.goto(f"{page}?explorer=normal&mu0=9&tau0=2&xbar=1&sigma=1&n=0&v=1#explo")
    assert reader.ready().outputs()["mean"] == "9.0000"
    expect(reader.root).to_be_in_viewport()
    expect(warning).to_have_count(0)


def test_back_and_reload_return_to_the_settings_and_a_link_opens_as_sent(visit, site_url):
    reader = visit("sketch").ready()
    page = reader.page
    reader.press("twoPeaks")
    link, sent = reader.link(), reader.drawing()
    reader.root.locator("[data-slider=n]").press("End")
    moved = reader.drawing()
    page.goto(f"{site_url}search.html")
    page.go_back()
    assert reader.ready().drawing() == moved != sent

    reader.type(k="২০০০")
    page.reload()
    assert set(reader.ready().outputs().values()) == {MISSING}
    assert reader.box("k").input_value() == "২০০০"

    page.goto(link)
    assert reader.ready().drawing() == sent
    reader.type(k=1)
    page.reload()
    assert reader.ready().box("k").input_value() == "1"
    page.goto(f"{site_url}search.html")
    page.goto(link)
    assert reader.ready().drawing() == sent

    reader.root.locator("[data-action=reset]").dblclick()
    assert reader.drawing() != sent
    reader.press("undo")
    assert reader.drawing() == sent


def assert_each_way_leaves_the_full_screen(reader, has_api):
    page = reader.page
    button = reader.root.locator("[data-action=enlarge]")
    button.scroll_into_view_if_needed()
    address, place = page.url, button.bounding_box()

    def leave_as_the_browser_does():
        page.evaluate("document.exitFullscreen()")

    def press_esc_twice():
        page.evaluate(
            "for (const _ of [1, 2]) dispatchEvent(new KeyboardEvent('keydown', {key: 'Escape'}))"
        )

    ways = [button.click, lambda: page.keyboard.press("Escape"), press_esc_twice, page.go_back]
    for k, leave in enumerate(ways + [leave_as_the_browser_does] * has_api):
        button.click()
        expect(button).to_have_text(WORDS["shrink"])
        expect(page.locator(":fullscreen")).to_have_count(int(has_api))
        expect(page.locator("h1")).to_be_hidden()
        reader.type(k=k)
        leave()
        expect(button).to_have_text(WORDS["enlarge"])
        expect(page.locator(":fullscreen")).to_have_count(0)
        expect(button).to_be_focused()
        assert (page.url, reader.box("k").input_value()) == (address, str(k))
        # The browser announces the end of its full screen only with the next frame.
        page.evaluate("new Promise(requestAnimationFrame)")
        assert button.bounding_box() == pytest.approx(place, abs=1)


def test_the_full_screen_is_left_by_button_esc_or_back(visit):
    reader = visit("sketch").ready()
    wait_for(reader.page, SHOWN)
    assert_each_way_leaves_the_full_screen(reader, has_api=True)
    reader.page.evaluate("delete Element.prototype.requestFullscreen")
    assert_each_way_leaves_the_full_screen(reader, has_api=False)

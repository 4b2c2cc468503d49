"""What a reader sees while a script is on its way, when it fails, and when the network returns."""

import re

import pytest
from playwright.sync_api import expect
from waiting import SHOWN, wait_for, wait_until_idle

from bayesbook.locale import catalogue

WORDS = catalogue("modules")
LINK = "chapters/03-examples.html?explorer=update&a=50&b=50&n=10&k=7&v=1#explorer-update"


def cut_off(page, script):
    """Gives the function that brings the network back."""
    pattern = re.compile(rf"/{script}\.js")
    page.route(pattern, lambda route: route.abort())
    return lambda: page.unroute(pattern)


def come_online(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def notice_before(holder):
    return holder.locator("xpath=preceding-sibling::*[1][@class='load-failed']")


@pytest.mark.parametrize(
    ("path", "script", "selector"),
    [
        ("chapters/07-exercises.html", "answers", "#ex-5 [data-module=answers]"),
        ("chapters/calculator.html", "calculator", "[data-module=calculator]"),
        ("chapters/revision.html", "revision", "[data-paper]"),
    ],
)
def test_a_failure_is_told_in_place_until_the_network_returns(
    page, site_url, path, script, selector
):
    restore = cut_off(page, script)
    page.goto(site_url + path)
    wait_for(page, SHOWN)
    holder = page.locator(selector).first
    holder.evaluate("holder => holder.scrollIntoView()")
    expect(notice_before(holder)).to_contain_text(WORDS["failed"])
    restore()
    come_online(page)
    expect(page.locator(".load-failed")).to_have_count(0)


def test_a_reload_after_a_failure_keeps_the_fold_below_its_notice_open_and_in_place(page, site_url):
    restore = cut_off(page, "explorers")
    page.goto(f"{site_url}chapters/01-introduction.html#explorer-rain")
    wait_for(page, f"{SHOWN} .load-failed")
    fold = page.locator("#explorer-rain > details.fold")
    fold.evaluate("fold => { fold.open = true; scrollBy(0, fold.getBoundingClientRect().y - 300) }")
    restore()
    page.reload()
    wait_for(page, SHOWN)
    expect(fold).to_have_attribute("open", "")
    assert fold.bounding_box()["y"] == pytest.approx(300, abs=2)


def test_run_says_why_it_does_nothing_and_does_not_start_later_unasked(page, site_url):
    restore = cut_off(page, "live")
    page.clock.install()
    page.goto(site_url + "chapters/05-code-lab.html")
    cell = page.locator(".cell").first
    for _ in range(2):
        cell.locator("[data-run]").click()
    expect(cell.locator(".load-failed")).to_have_count(1)
    expect(cell.locator("[aria-busy]")).to_have_count(0)
    # No event tells of it.
    restore()
    page.clock.fast_forward(60_000)
    expect(cell.locator("[data-run]")).to_have_attribute("aria-disabled", "false")
    expect(page.locator(".load-failed")).to_have_count(0)
    expect(cell.locator("[data-live-output]")).to_be_empty()


@pytest.mark.parametrize(("script", "is_linked"), [("explorers", False), ("explorer-update", True)])
def test_an_explorer_never_shows_the_results_of_other_values(page, site_url, script, is_linked):
    restore = cut_off(page, script)
    page.goto(site_url + (LINK if is_linked else re.sub(r"\?.*#", "#", LINK)))
    explorer = page.locator("[data-explorer=update]")
    mean, picture = explorer.locator("output[name=mean]"), explorer.locator(".chart > svg")
    expect(explorer.locator(".load-failed")).to_have_count(1)
    if is_linked:
        expect(explorer.locator("input[name=a]")).to_be_hidden()
    else:
        expect(mean).to_have_text("0.6667")
        for name in "ab":
            explorer.locator(f"input[name={name}]").fill("50")
    expect(explorer.locator("output")).to_have_text(["—"] * 4)
    expect(picture).to_be_hidden()

    restore()
    explorer.evaluate("explorer => explorer.querySelector('.load-failed button')?.click()")
    expect(mean).to_have_text(f"{57 / 110:.4f}")
    expect(picture).to_be_visible()
    expect(explorer.locator(".load-failed, [data-waiting]")).to_have_count(0)


def test_a_script_for_further_down_waits_for_the_readers_first_move(visit):
    page = visit("chapters/07-exercises.html")
    wait_until_idle(page)
    script = "script[src*='/answers.js']"
    assert page.locator(script).count() == 0
    page.keyboard.press("Shift")
    wait_for(page, script)

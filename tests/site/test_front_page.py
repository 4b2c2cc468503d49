"""The front page: a picture to move at once, and the way back to where the reader was."""

import json

from playwright.sync_api import expect
from waiting import SHOWN, wait_for

PHONE = {"width": 360, "height": 640}
KEY = "bayesbook:/html/:bookmark"


def stored(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", KEY) or "null")


def read(page, address):
    """Opens an address, and waits until the page has seen that its section is being read."""
    page.goto(address, referer=page.url)
    section = address.partition("#")[2]
    wait_for(page, f".sidebar a[aria-current][href='#{section}']")


def assert_the_first_screen_holds_the_picture_and_its_slider(page):
    expect(page.locator(".cover a:visible")).to_have_count(1)
    for part in ("h1", ".cover", ".explorer-pictures", "[data-slider]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_reader_moves_the_picture_reads_on_returns_and_clears(visit, site_url):
    page = visit("index.html", viewport=PHONE)
    front, resume = page.url, page.locator(".resume")
    expect(resume).to_be_hidden()
    assert_the_first_screen_holds_the_picture_and_its_slider(page)
    wait_for(page, "[data-explorer][data-ready]")
    extras = page.locator(".explorer :is(button, output, summary):visible")
    expect(extras).to_have_count(0)
    page.locator("[data-slider]").press("End")
    expect(extras).to_have_count(6)
    expect(page.locator("output[name=magician]")).to_have_text("0.70")

    read(page, f"{site_url}chapters/02-concepts.html#sec-2-3")
    read(page, f"{site_url}chapters/prerequisites.html#pre-beta")
    bookmark = {"version": 2, "page": "/html/chapters/02-concepts.html", "section": "sec-2-3"}
    assert stored(page).items() >= bookmark.items()
    page.goto(front)
    expect(resume).to_contain_text("২.৩")
    assert_the_first_screen_holds_the_picture_and_its_slider(page)
    resume.locator("a").click()
    expect(page).to_have_url(f"{site_url}chapters/02-concepts.html#sec-2-3")

    # That version stored no heading, so its page lends the words.
    first_version = {
        "version": 1,
        "page": "/html/chapters/01-introduction.html",
        "section": "sec-1-2",
    }
    page.goto(front)
    page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [KEY, json.dumps(first_version)]
    )
    page.reload()
    expect(resume.locator("a")).to_contain_text("ভূমিকা")
    resume.locator("a").click()
    expect(page.locator("#sec-1-2 > h2")).to_be_in_viewport()

    page.goto(f"{site_url}chapters/07-exercises.html#progress", referer=front)
    page.wait_for_function("key => localStorage.getItem(key).includes('07-exercises')", arg=KEY)
    page.click("#progress [data-action=clear]")
    page.click("#progress [data-action=destroy]")
    first = page.locator("main > section > section").first.get_attribute("id")
    read(page, f"{site_url}chapters/07-exercises.html#{first}")
    assert stored(page) is None

    gone = bookmark | {"page": "https://example.invalid/", "section": "gone"}
    for text in ("{", "null", json.dumps(gone), json.dumps(bookmark | {"version": 3})):
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
        page.goto(front)
        wait_for(page, SHOWN)
        expect(resume).to_be_hidden()

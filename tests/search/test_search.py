from urllib.parse import quote

from playwright.sync_api import expect
from waiting import SHOWN, wait_for, wait_until_idle

from bayesbook.locale import catalogue

WORDS = catalogue("search")
INDEX = "**/search-index.js*"


def search(page, base, query):
    page.goto(f"{base}search.html?q={quote(query)}")
    expect(page.locator("#search-status")).to_contain_text(f"“{query}”")
    return page.locator("#search-results a").count()


def test_it_says_what_was_matched_and_what_was_not(page, site_url):
    assert search(page, site_url, "what is likelyhood of zebra")
    assert page.inner_text("#search-status").lower().splitlines()[1:] == [
        "যেসব শব্দ মিলেছে: likelihood (আপনি লিখেছেন likelyhood)।",
        "যেসব শব্দ মেলেনি: zebra।",
    ]
    expect(page.locator("#search-results a mark").first).to_have_text(
        "likelihood", ignore_case=True
    )


def test_an_absent_word_finds_nothing_and_stays_text(page, site_url):
    query = "<img src=জিরাফ>"
    assert search(page, site_url, query) == 0
    expect(page.locator("#search-status")).to_have_text(WORDS["nothing"].format(query=query))


def test_it_works_from_disk_and_highlights(page, site):
    assert search(page, f"{site.as_uri()}/", "প্রচুরকের")
    expect(page.locator("#search-results p mark", has_text="প্রচুরক").first).to_be_visible()
    page.locator("#search-results a").first.click()
    expect(page.locator(":target")).to_have_count(1)


def test_back_returns_to_the_same_result_and_then_to_the_query_before(page, site_url):
    search(page, site_url, "evidence")
    page.fill("#search-query", "posterior")
    page.dblclick(".search-form button")
    expect(page.locator("#search-results a")).to_have_count(50)
    result = page.locator("#search-results a").nth(30)
    result.click()
    page.wait_for_url("**#*")
    page.go_back()
    expect(result).to_be_in_viewport()
    expect(page.locator("#search-query")).to_have_value("posterior")
    page.go_back()
    expect(page.locator("#search-status")).to_contain_text("“evidence”")


def test_the_index_loads_once_the_reader_begins_to_type(page, site_url):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site_url}search.html")
    wait_for(page, SHOWN)
    wait_for(page, "#search-query:focus")
    wait_until_idle(page)
    assert not any("search-index" in url for url in asked)
    with page.expect_request(INDEX):
        page.keyboard.type("e")
    page.keyboard.type("vidence\n")
    expect(page.locator("#search-results a").first).to_be_visible()
    assert sum("search-index" in url for url in asked) == 1


def test_it_says_why_the_index_is_missing_and_recovers(page, site_url):
    status, button = page.locator("#search-status"), page.locator(".search-form button")
    page.route(INDEX, lambda route: route.fulfill(body="<html>", content_type="image/png"))
    page.goto(f"{site_url}search.html?q=prior")
    expect(status).to_have_text(WORDS["failed"])
    page.unroute(INDEX)

    page.context.set_offline(True)
    button.click()
    expect(status).to_have_text(WORDS["offline"])
    page.context.set_offline(False)

    stalled = []
    page.route(INDEX, lambda route: stalled.append(route))
    page.clock.install()
    with page.expect_request(INDEX):
        button.click()
    page.clock.fast_forward("01:00")
    expect(status).to_have_text(WORDS["slow"])
    stalled[0].continue_()
    expect(page.locator("#search-results a").first).to_be_visible()

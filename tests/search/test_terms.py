from playwright.sync_api import expect
from waiting import SHOWN, wait_for

from bayesbook.content.glossary import read_glossary

SUMMARY = "chapters/08-summary.html"
NOTE_THE_SCRIPT = """document.addEventListener(
  "load", ({ target }) => (self.hasCard ||= target.src?.includes("/terms.js")), true)"""


def open_at_term(page, site_url, name=SUMMARY):
    """Gives the term once the script for its card has run."""
    page.add_init_script(NOTE_THE_SCRIPT)
    page.goto(site_url + name)
    wait_for(page, SHOWN)
    term = page.locator(".term a[href$='#term-likelihood']").first
    term.scroll_into_view_if_needed()
    page.wait_for_function("self.hasCard")
    return term


def test_a_tap_shows_the_meaning_in_place(new_page, site_url, root):
    page = new_page(has_touch=True)
    open_at_term(page, site_url).tap()
    meaning = next(term.meaning for term in read_glossary(root) if term.english == "likelihood")
    card = page.locator("#term-card")
    expect(card).to_contain_text(meaning)
    expect(card).to_be_in_viewport(ratio=1)
    assert page.url.endswith(SUMMARY)


def test_without_the_meanings_the_card_still_leads_to_the_glossary(page, site_url):
    page.route("**/meanings.js*", lambda route: route.abort())
    open_at_term(page, site_url).click()
    expect(page.locator("#term-card b")).to_have_text("likelihood")
    page.click("#term-card a")
    page.wait_for_url("**/glossary.html#term-likelihood")


def test_focus_shows_it_escape_hides_it_and_enter_follows_the_link(page, site_url):
    open_at_term(page, site_url).focus()
    expect(page.locator("#term-card")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#term-card")).to_be_hidden()
    page.keyboard.press("Enter")
    page.wait_for_url("**/glossary.html#term-likelihood")


def test_the_card_spares_the_bar_fits_after_a_rotation_and_closes(new_page, site_url):
    page = new_page(has_touch=True, viewport={"width": 740, "height": 300})
    open_at_term(page, site_url, "chapters/02-concepts.html")
    terms = page.locator("p > .term a:visible")
    lefts = terms.evaluate_all("links => links.map(link => link.getBoundingClientRect().left)")
    term = terms.nth(lefts.index(max(lefts)))
    term.evaluate("link => scrollBy(0, link.getBoundingClientRect().top - 160)")
    term.tap()
    card, bar = page.locator("#term-card"), page.locator(".bar").bounding_box()["height"]
    expect(card).to_be_in_viewport(ratio=0.99)
    assert card.bounding_box()["y"] >= bar

    card.evaluate("card => scrollBy(0, card.getBoundingClientRect().top)")
    x = card.bounding_box()["x"] + 20
    assert page.evaluate("x => Boolean(document.elementFromPoint(x, 20).closest('.bar'))", x)

    page.set_viewport_size({"width": 300, "height": 740})
    assert card.evaluate("card => card.getBoundingClientRect().right") <= 300
    card.get_by_role("button").tap()
    expect(card).to_be_hidden()

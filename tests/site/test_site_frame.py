"""Coming back to a page, old browsers, and what differs between a phone and a lecture room."""

import pytest
from playwright.sync_api import expect
from waiting import SHOWN, wait_for

from bayesbook.locale import catalogue
from bayesbook.publish.postprocess import postprocess
from bayesbook.render.maths import typeset

WORDS = catalogue("theme")
PROOFS = "chapters/04-derivations.html"
EXAMPLES = "chapters/03-examples.html"
WIDE = {"width": 1280, "height": 800}
PHONE = {"has_touch": True, "is_mobile": True}
BOOKMARK = "localStorage.getItem('bayesbook:/html/:bookmark')"
ASKED_FOR = "performance.getEntriesByType('resource').map(entry => entry.name).join()"


def test_back_and_reload_return_to_an_open_fold_and_its_line(visit, site_url):
    page = visit(EXAMPLES)
    folds = page.locator("main details.fold:has(> p):visible")
    for index in (0, 1, -1):
        folds.nth(index).evaluate("fold => fold.open = true")
    opened = page.locator("main details[open]")
    line = opened.last.locator("> p").last
    line.evaluate("line => line.scrollIntoView({block: 'center'})")
    top = line.bounding_box()["y"]
    page.evaluate("self.isFirstVisit = true")
    page.goto(site_url + "licences.html")
    for come_back in (page.go_back, page.reload):
        come_back()
        wait_for(page, SHOWN)
        assert not page.evaluate("self.isFirstVisit"), "the back-forward cache is on"
        expect(opened).to_have_count(3)
        assert line.bounding_box()["y"] == pytest.approx(top, abs=2)

    page.goto(site_url + "licences.html")
    page.goto(site_url + EXAMPLES)
    wait_for(page, SHOWN)
    assert (opened.count(), page.evaluate("scrollY")) == (0, 0)


def stop_at(page, line):
    """Scrolls to a line, pauses until the bookmark has followed, and gives the line's height."""
    before = page.evaluate(BOOKMARK)
    line.evaluate("line => line.scrollIntoView({block: 'center'})")
    page.wait_for_function(f"before => {BOOKMARK} !== before", arg=before)
    return line.bounding_box()["y"]


def assert_at(page, line, top):
    wait_for(page, SHOWN)
    page.wait_for_function(
        "([line, top]) => Math.abs(line.getBoundingClientRect().top - top) < 3",
        arg=[line.element_handle(), top],
    )


def test_the_bookmark_keeps_its_line_through_a_glance_and_is_offered_twice(visit, site_url):
    page = visit(EXAMPLES)
    offer, line = page.locator(".resume-here"), page.locator("#s3-long-run > p").last
    expect(offer).to_have_count(0)
    top = stop_at(page, line)

    page.click(".bar a[href$='search.html']")
    page.fill("input[name=q]", "২.৪")
    page.keyboard.press("Enter")
    page.locator("#search-results a").first.click()
    wait_for(page, f"{SHOWN} #sec-2-4")
    page.evaluate("scrollBy(0, innerHeight), new Promise(requestAnimationFrame)")
    page.click(".book-name")
    page.click(".resume a")
    assert_at(page, line, top)
    expect(offer).to_have_count(0)

    page.click(".book-name")
    page.click(f".outline a[href='{EXAMPLES}']")
    wait_for(page, f"{SHOWN} #sec-3-1")
    page.evaluate("scrollBy(0, innerHeight), new Promise(requestAnimationFrame)")
    offer.click()
    assert_at(page, line, top)

    # Reading on from a search result is no glance.
    page.goto(site_url + "chapters/01-introduction.html#sec-1-1", referer=site_url + "search.html")
    wait_for(page, SHOWN)
    stop_at(page, page.locator("#sec-1-5 > p").first)
    assert "sec-1-" in page.evaluate(BOOKMARK)


def test_back_and_forward_keep_the_line_and_back_closes_the_menu(visit):
    page = visit("index.html")
    page.get_by_role("link", name="প্রমাণে", exact=True).click()
    wait_for(page, f"{SHOWN} #sec-4-3")
    address, link = page.url, page.locator("#sec-4-3-weights a[href^='#equation']").first
    top = stop_at(page, link)
    link.click()
    further = page.locator("#sec-4-5 > p").first
    further_top = stop_at(page, further)
    for step, line, height in [
        (page.go_back, link, top),
        (page.go_forward, further, further_top),
        (page.go_back, link, top),
    ]:
        step()
        assert_at(page, line, height)

    def open_menu():
        page.click(".menu summary")
        page.wait_for_function("history.state.menu")

    def follow(href):
        page.click(f".bar a[href$='{href}']")
        page.wait_for_url(f"**/*{href}")
        page.go_back()

    for leave in (
        page.go_back,
        lambda: page.keyboard.press("Escape"),
        lambda: follow("#sec-4-1"),
        lambda: follow("search.html"),
    ):
        open_menu()
        leave()
        page.wait_for_function("!history.state.menu")
        expect(page.locator(".menu nav")).to_be_hidden()
        assert_at(page, link, top)
        assert page.url == address

    for control in page.locator(".skip, .menu summary, .bar > a").all():
        control.focus()
        assert link.bounding_box()["y"] == pytest.approx(top, abs=2)
    page.go_back()
    expect(page.locator(".outline")).to_be_visible()


def test_a_page_whose_own_script_fails_shows_its_text_and_no_dead_controls(page, site_url):
    page.route("**/page.js*", lambda route: route.abort())
    page.goto(site_url + "chapters/05-code-lab.html")
    expect(page.locator("html:not(.js, .settling, .awaiting-fonts) h1")).to_be_visible()
    expect(page.locator("main button:visible")).to_have_count(0)


def test_a_double_tap_before_its_script_has_come_acts_once_when_it_has(new_page, site_url):
    page, delayed = new_page(viewport=WIDE), []
    page.route("**/steps.js*", lambda route: delayed.append(route))
    page.goto(site_url + PROOFS, wait_until="domcontentloaded")
    wait_for(page, SHOWN)
    button = page.locator("button.steps:visible").first
    button.dblclick()
    expect(button).to_have_attribute("aria-label", WORDS["steps"]["start"])
    delayed[0].continue_()
    expect(button).to_have_attribute("aria-label", WORDS["steps"]["close"])


def test_the_sidebar_scrolls_to_the_current_entry(visit):
    page = visit("chapters/errata.html", viewport={"width": 1280, "height": 400})
    expect(page.locator(".sidebar [aria-current=page]")).to_be_in_viewport()
    assert page.evaluate("scrollY") == 0
    page.evaluate("document.querySelector('.sidebar').scrollTop = 0")
    page.locator("main > section > section").last.evaluate("section => section.scrollIntoView()")
    expect(page.locator(".sidebar [aria-current=location]")).to_be_in_viewport()


def test_an_old_browser_gets_the_text_a_menu_and_a_notice(visit, page, site_url):
    expect(visit("chapters/errata.html").locator(".old-browser")).to_be_hidden()
    page.add_init_script("delete Intl.RelativeTimeFormat")
    page.goto(site_url + "chapters/05-code-lab.html")
    expect(page.get_by_text(WORDS["old_browser"])).to_be_in_viewport()
    expect(page.locator("body")).to_have_css("opacity", "1")
    expect(page.locator("main button:visible")).to_have_count(0)
    page.click(".menu summary")
    page.click(".menu a[href='glossary.html']")
    expect(page.locator("dl.glossary").first).to_be_visible()


def test_the_zip_is_for_computers_and_phones_are_sent_to_the_save_button(visit):
    archive, save = "a[href$='.zip']", "[data-downloads] a[href$='#save-book']"
    computer = visit("index.html", viewport=WIDE)
    expect(computer.locator(archive)).to_be_visible()
    expect(computer.locator(save)).to_be_hidden()
    phone = visit("index.html", **PHONE)
    expect(phone.locator(archive)).to_be_hidden()
    phone.tap(save)
    expect(phone.locator("[data-save-book]")).to_be_in_viewport()


def test_a_derivation_is_uncovered_line_by_line(visit):
    page = visit("licences.html", viewport=WIDE)
    tex = (
        r"\begin{aligned} x &= \frac{1}{2} \\ y \\ &= \begin{cases} 3 \\ 4 \end{cases}\end{aligned}"
    )
    html = postprocess(f'<div class="math">{typeset(tex, display=True)}</div>')
    page.locator("main").evaluate("(main, html) => main.innerHTML = html", html)
    page.focus("button.steps")
    wait_for(page, "button.steps[data-action]")

    def seen_after(key):
        page.keyboard.press(key)
        return "".join(filter(str.isalnum, page.inner_text(".katex-html")))

    first, second, whole = "x21", "xy21", "xy2134"
    keys = [
        "Enter",
        "ArrowRight",
        "PageDown",
        "PageDown",
        "ArrowLeft",
        "PageUp",
        "ArrowUp",
        "Space",
    ]
    seen = [first, second, whole, whole, second, first, first, second]
    assert list(map(seen_after, keys)) == seen
    expect(page.locator(".katex-html")).to_be_in_viewport(ratio=1)
    assert page.locator(".katex").bounding_box()["height"] > 0.7 * WIDE["height"]
    page.keyboard.press("Escape")
    expect(page.locator(".enlarged")).to_have_count(0)
    assert seen_after("Shift") == whole
    page.set_viewport_size({"width": 640, "height": 360})  # A laptop at twice its zoom.
    page.click("button.steps")
    assert seen_after("ArrowDown") == second
    page.go_back()
    expect(page.locator("button.steps")).to_have_attribute("aria-label", WORDS["steps"]["start"])


def test_only_a_wide_screen_loads_the_script_for_derivations(visit):
    page = visit(PROOFS)
    formula = page.locator("div.math:has(button.steps):visible").first
    formula.scroll_into_view_if_needed()
    expect(formula.locator("button")).to_be_hidden()
    assert "steps.js" not in page.evaluate(ASKED_FOR)
    page.set_viewport_size(WIDE)
    formula.scroll_into_view_if_needed()
    page.wait_for_function(f"{ASKED_FOR}.includes('steps.js')")


@pytest.mark.parametrize("tex", ["x = 1", r"\begin{cases} 1 \\ 2 \end{cases}"])
def test_other_formulas_have_no_steps(tex):
    assert "<button" not in postprocess(f'<div class="math">{typeset(tex, display=True)}</div>')

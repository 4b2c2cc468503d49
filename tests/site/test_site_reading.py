"""Getting about in the book: contents, anchors, keyboard, copying, printing, disk and 404."""

import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument
from waiting import SHOWN, wait_for, wait_until_idle

from bayesbook.locale import catalogue
from benchmarks.hosting import hosted

WORDS = catalogue("theme")
PROOFS = "chapters/04-derivations.html"
LAB = "chapters/05-code-lab.html"
WIDE = {"width": 1280, "height": 800}
LOADED_FONTS = "[...document.fonts].filter(f => f.status == 'loaded').map(f => f.family)"


def assert_lies_under_the_bar(page, anchor):
    bar = page.locator(".bar").bounding_box()["height"]
    assert bar <= page.locator(anchor).bounding_box()["y"] <= bar + 20


def test_maths_and_contents_work_without_javascript(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(site_url + PROOFS)
    formula = page.locator("div.math").first
    expect(formula.locator(".katex-html")).to_be_visible()
    assert formula.locator("math mi").count() > 0
    assert page.evaluate("getComputedStyle(document.body).opacity") == "1"
    page.click(".menu summary")
    page.click(".menu a[href='05-code-lab.html']")
    expect(page.locator(".cell pre").first).to_be_visible()
    expect(page.locator("button.copy").first).to_be_hidden()


@pytest.mark.parametrize("anchor", ["#sec-4-4", "#equation-eq-beta-posterior"])
def test_an_address_lands_on_its_anchor(visit, anchor):
    assert_lies_under_the_bar(visit(PROOFS + anchor), anchor)


def test_a_jump_lands_while_the_page_is_still_being_laid_out(page, site_url):
    page.goto(site_url + PROOFS, wait_until="commit")
    page.wait_for_function(
        """() => document.querySelector('.settling:not(.awaiting-fonts) #sec-4-4 [data-later]')
          && !document.querySelector('.menu a[href="#sec-4-4"]').click()"""
    )
    wait_for(page, SHOWN)
    assert_lies_under_the_bar(page, "#sec-4-4")


def test_the_text_shows_though_the_fonts_never_come(page, site_url):
    page.route("**/*.woff2*", lambda route: None)
    page.clock.install()
    page.goto(site_url + "chapters/errata.html", wait_until="domcontentloaded")
    page.clock.fast_forward(3000)
    expect(page.locator("body")).to_have_css("opacity", "1")


def test_the_sidebar_follows_the_reader(visit):
    page = visit(LAB, viewport=WIDE)
    expect(page.locator(".sidebar [aria-current=page]")).to_contain_text("৫")
    page.click(".sidebar a[href='#sec-5-2']")
    assert_lies_under_the_bar(page, "#sec-5-2")
    expect(page.locator(".sidebar [aria-current=location]")).to_contain_text("৫.২")


def test_the_bar_and_the_link_to_report_a_mistake_follow_the_section(new_page, site, site_url):
    page, html = new_page(), (site / LAB).read_text(encoding="utf-8")
    link = '<a class="report" href="mailto:a@example.invalid?body=page.html">a</a></footer>'
    html = html.replace("</footer>", link)
    page.route(f"**/{LAB}", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(site_url + LAB)
    here, report = page.locator(".bar .here"), page.locator("footer .report")
    for anchor, number in [("sec-5-2", "৫.২"), ("sec-5-1", "৫.১")]:
        page.click(f".page-contents a[href='#{anchor}']")
        expect(here).to_contain_text(number)
        assert report.get_attribute("href").endswith(f"=page.html%23{anchor}")
    expect(page.locator(".bar > a").last).to_be_in_viewport(ratio=1)
    page.evaluate("scrollTo(0, 0)")
    expect(here).to_be_empty()
    assert report.get_attribute("href").endswith("=page.html")


def test_the_glossary_is_filtered_by_any_name_or_spelling(visit):
    page = visit("chapters/glossary.html")
    terms, status = page.locator("dl.glossary > dt:visible"), page.locator(".glossary-filter p")
    everything = terms.all_text_contents()
    for query, wanted in [(" VARIAN", "variance"), ("ভেদাংক", "variance"), ("পূর্ব-বণ্টন", "prior")]:
        page.fill("input[name=term]", query)
        expect(status).not_to_be_empty()
        assert wanted in terms.all_text_contents()
        assert terms.count() == page.locator("dl.glossary > dd:visible").count() < 20
    page.fill("input[name=term]", "জিরাফ")
    expect(status).to_have_text(WORDS["glossary"]["none"])
    page.evaluate("location.hash = 'term-prior'")
    expect(page.locator("#term-prior")).to_be_in_viewport()
    assert terms.all_text_contents() == everything


def test_the_keyboard_reaches_the_menu_and_skips_to_the_text(visit):
    page = visit("chapters/errata.html")
    for key in ("Tab", "Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.locator(".menu a").first).to_be_focused()
    # Closing the menu steps back in the history, which may end only after the reader's next key.
    page.wait_for_function("history.state?.menu")
    page.evaluate("() => { history.back = () => (self.isLeaving = true) }")
    page.keyboard.press("Escape")
    expect(page.locator(".menu nav")).to_be_hidden()
    expect(page.locator(".menu summary")).to_be_focused()
    page.wait_for_function("self.isLeaving")
    page.keyboard.press("Shift+Tab")
    page.go_back()
    wait_until_idle(page)
    expect(page.locator(".skip")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_be_focused()


def assert_a_listing_that_comes_later_is_shaded_only_if_it_scrolls(page):
    area = page.locator("[data-live-output]").first
    area.scroll_into_view_if_needed()
    texts = ["short", "wide " * 99, "tall\n" * 99]
    area.evaluate(
        "(area, html) => area.innerHTML = html", "".join(f"<pre>{t}</pre>" for t in texts)
    )
    area.scroll_into_view_if_needed()
    expect(area.locator("pre[tabindex]")).to_contain_text(["wide", "tall"])
    expect(area.locator("pre:not([tabindex])")).to_have_text("short")


def test_a_listing_is_shaded_and_takes_the_focus_only_while_it_scrolls(visit):
    page = visit(LAB)
    page.locator("pre[tabindex='0']").first.focus()
    assert "gradient" in page.evaluate("getComputedStyle(document.activeElement).backgroundImage")
    page.keyboard.press("ArrowRight")
    page.wait_for_function("document.activeElement.scrollLeft > 0")
    assert_a_listing_that_comes_later_is_shaded_only_if_it_scrolls(page)
    narrow = page.locator("pre[tabindex]").count()
    page.set_viewport_size(WIDE)
    page.wait_for_function(f"document.querySelectorAll('pre[tabindex]').length < {narrow}")


def test_the_copy_button_copies_the_code_or_the_readers_edit(visit):
    page = visit(LAB, permissions=["clipboard-read", "clipboard-write"])
    page.clock.install()
    cell = page.locator(".cell").first
    code = cell.locator(".cell_input pre").text_content()
    cell.locator("button.copy").click()
    expect(cell.locator("button.copy")).to_have_text(WORDS["copy"]["done"])
    assert "import" in code
    assert page.evaluate("navigator.clipboard.readText()") == code

    cell.locator("[data-edit]").click()
    cell.locator("textarea").fill("print('θ')")
    page.clock.fast_forward(2000)
    expect(cell.locator("button.copy")).to_have_text(WORDS["copy"]["label"])
    cell.locator("button.copy").click()
    expect(cell.locator("button.copy")).to_have_text(WORDS["copy"]["done"])
    assert page.evaluate("navigator.clipboard.readText()") == "print('θ')"


def test_the_whole_font_loads_only_when_bengali_is_typed(visit):
    page = visit("search.html")
    assert "Book Typed" not in str(page.evaluate(LOADED_FONTS))
    page.fill("input[name=q]", "ঊর্ধ্বগ্রীব হ্রস্ব")
    page.wait_for_function(f"String({LOADED_FONTS}).includes('Book Typed')")


def test_a_page_prints_whole_and_without_its_frame(page, site_url):
    page.goto(site_url + PROOFS)
    sheets = list(PdfDocument(page.pdf(prefer_css_page_size=True)))
    assert round(sheets[0].get_width()) == 595
    assert all(sheet.get_textpage().count_chars() > 40 for sheet in sheets[:-1])
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    for part in (".bar", ".turner", ".colophon"):
        expect(page.locator(part)).to_be_hidden()
    assert page.evaluate(
        "[...document.querySelectorAll('main > section > section > p')].every(p => p.innerText)"
    )


def test_the_book_works_from_disk(page, site):
    failed = []
    page.on("requestfailed", lambda request: failed.append((request.url, request.failure)))
    page.goto((site / "index.html").as_uri())
    expect(page.locator("[data-save-book]")).to_be_hidden()
    page.click(".outline a[href='chapters/01-introduction.html']")
    page.wait_for_function(f"String({LOADED_FONTS}).includes('KaTeX_Math')")
    page.click(".bar a[href$='search.html']")
    page.fill("input[name=q]", "posterior")
    page.keyboard.press("Enter")
    expect(page.locator("#search-results a").first).to_be_visible()
    # Leaving a page cancels what the press on its link had begun to fetch.
    assert [url for url, why in failed if "woff2" not in url and "ABORTED" not in why] == []


@pytest.mark.parametrize("path", ["nothing.html", "chapters/a/b/nothing/"])
def test_the_404_page_finds_the_book_from_any_depth(page, site, path):
    with hosted(site.parent) as host:
        book = f"{host.url}{site.name}/"
        assert page.goto(book + path).status == 404
        expect(page.locator("h1")).to_have_text(WORDS["missing"]["title"])
        page.wait_for_function(f"String({LOADED_FONTS}).includes('Book Serif')")
        home = page.get_by_text(WORDS["missing"]["home"])
        expect(home).to_have_attribute("href", book + "index.html")
        home.click()
        expect(page.locator(".outline")).to_be_visible()

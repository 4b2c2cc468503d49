"""What must hold on every page, in a browser. Each page is visited once."""

import re
from fnmatch import fnmatch
from pathlib import Path

import pytest
from answers.student import show_only
from waiting import SHOWN, wait_for, wait_until_idle

from benchmarks.hosting import hosted
from benchmarks.phone import phone
from benchmarks.weight import first_load, kilobytes_when_quiet, start_reading

FIRST_LOAD_KB = 120
WHOLE_PAGE_KB = 230
LESSONS = "chapters/0[1-689]-*.html"
MOST_IDLE_SCREENS = 4
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Between them these hold every kind of element that has a colour.
ALSO_IN_THE_DARK = {
    "index.html",
    "chapters/03-examples.html",
    "chapters/04-derivations.html",
    "chapters/04-further.html",
    "chapters/05-code-lab.html",
    "chapters/07-more-exercises.html",
    "chapters/08-summary.html",
    "chapters/calculator.html",
    "chapters/revision.html",
}
UNFOLD = """async () => {
  // Folded code would arrive in the middle of the checks, so it has a test of its own.
  document.querySelectorAll('main details:not(.how)').forEach(fold => fold.open = true);
  document.querySelectorAll('.holds').forEach(step => step.classList.add('open'));
  // The solutions show one at a time until the address names them all.
  if (document.getElementById('all-solutions')) location.hash = 'all-solutions';
  document.body.getBoundingClientRect();
  await document.fonts.ready;
}"""


@pytest.fixture
def add_checks(root):
    def add(page):
        page.add_script_tag(path=root / "web/node_modules/axe-core/axe.min.js")
        page.add_script_tag(path=Path(__file__).with_name("page_checks.js"))

    return add


def axe_faults(page, *, also_dark):
    """Every rule in the light, and those of colour in the dark. It removes parts of the page."""
    wait_until_idle(page)  # What has begun to scroll is a stop for Tab only from the next frame.
    page.evaluate("checks.shortenFormulas(), checks.markEachLook()")
    faults = {"axe": page.evaluate("checks.axe", WCAG_22_AA)}
    if also_dark:
        page.emulate_media(color_scheme="dark")
        page.evaluate("checks.markEachLook(), checks.dropUnmarked()")
        faults["axe, dark"] = page.evaluate("checks.axe", ["color-contrast", "link-in-text-block"])
    return {check: found for check, found in faults.items() if found}


def test_page_is_light_accessible_and_fits_a_small_phone(browser, site, add_checks, name):
    # All are gathered, so that one fault does not hide the next.
    faults = {"script errors": [], "other hosts": []}
    with hosted(site) as host, phone(browser, slow=False) as page:
        page.on("pageerror", lambda error: faults["script errors"].append(str(error)))
        asked = []
        page.context.on("request", lambda request: asked.append(request.url))
        load = first_load(page, host, name)
        start_reading(page)
        faults["first load"] = not 40 < load["kB"] <= FIRST_LOAD_KB and load["kB"]
        faults["layout shift"] = load["layout_shift"] > 0.05 and load["layout_shift"]

        add_checks(page)
        if fnmatch(name, LESSONS):
            faults["nothing to do"] = page.evaluate("checks.idleStretches", MOST_IDLE_SCREENS)
        page.evaluate(UNFOLD)
        faults["formulas too wide at 360 px"] = page.evaluate("checks.overflowingFormulas()")

        page.set_viewport_size({"width": 320, "height": 640})
        faults["too wide at 320 px"] = page.evaluate("document.documentElement.scrollWidth") - 320
        faults["stranded suffixes"] = page.evaluate("checks.stranded()")
        # A result is dimmed while the script for an opened fold arrives.
        wait_for(page, "main:not(:has([data-calculator][aria-busy]))")
        faults |= axe_faults(page, also_dark=name in ALSO_IN_THE_DARK)
        whole = kilobytes_when_quiet(page, host)
        faults["whole page"] = whole > WHOLE_PAGE_KB and whole
        faults["other hosts"] = [url for url in asked if not url.startswith((host.url, "blob:"))]
    assert {check: found for check, found in faults.items() if found} == {}


def test_what_is_faint_is_found_among_paragraphs_like_it(visit, add_checks):
    page = visit("licences.html")
    add_checks(page)
    html = 3 * "<p>Some text with <a href='#'>a link</a> in it.</p>" + (
        "<p style='color: light-dark(#ddd, #fff)'>Pale</p>"
        "<p style='color: light-dark(#000, #333)'>Dim</p>"
        "<p>Some more text than that, with <a href='#' style='text-decoration: none;"
        " color: light-dark(#235, #cdf)'>a bare link</a> in it.</p>"
    )
    page.locator("main").evaluate("(main, html) => main.innerHTML = html", html)
    faults = axe_faults(page, also_dark=True)
    named = {check: re.findall(r">([\w ]+)<", "".join(found)) for check, found in faults.items()}
    assert named == {"axe": ["Pale", "a bare link"], "axe, dark": ["Dim", "a bare link"]}


def test_folded_code_is_accessible(page, site_url, add_checks):
    show_only(page, ".how")
    page.goto(f"{site_url}chapters/09-real-data.html")
    page.locator(".how > summary").first.click()
    wait_for(page, f"{SHOWN} .how [data-run][aria-disabled]")
    add_checks(page)
    assert axe_faults(page, also_dark=True) == {}


def test_the_pages_checked_in_the_dark_hold_every_kind_of_box(documents):
    def kinds(names):
        classes = (each for name in names for each in documents[name].xpath("//main//@class"))
        return {name for each in classes for name in each.split() if name.startswith("box-")}

    assert kinds(ALSO_IN_THE_DARK) == kinds(documents)


@pytest.mark.parametrize("query", ["ব্যবধান", "জিরাফ"])
def test_a_link_to_a_search_is_within_the_budget_of_a_whole_page(browser, site, query):
    with hosted(site) as host, phone(browser, slow=False) as page:
        load = first_load(page, host, f"search.html?q={query}")
        assert any("search-index" in path for path, _ in host.sent)
    assert load["kB"] <= WHOLE_PAGE_KB


def test_the_sidebar_and_the_open_menu_are_accessible(visit, add_checks):
    page = visit("chapters/errata.html", viewport={"width": 1280, "height": 800})
    add_checks(page)
    assert axe_faults(page, also_dark=False) == {}
    page.set_viewport_size({"width": 360, "height": 740})
    page.click(".menu summary")
    page.evaluate("checks.markEachLook()")
    assert page.evaluate("axe.run('header').then(result => result.violations)") == []

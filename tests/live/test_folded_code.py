"""The folded cells in a real browser."""

import re

from answers.student import come_to_rest, show_only
from live.cells import edit, named, run, spare_pyodide
from playwright.sync_api import expect

PAGE = "chapters/03-examples.html"


def open_fold(page):
    """The first five cells of the first worked example."""
    page.locator('details:has([data-code-of="sec-3-1"]) > summary').click()
    return [named(page, f"how-sec-3-1/{place}") for place in range(1, 6)]


def test_the_code_is_fetched_only_when_opened_and_edits_are_kept_even_from_disk(page, site):
    show_only(page, ".how")
    page.goto((site / PAGE).as_uri())
    page.locator("details.how").nth(1).scroll_into_view_if_needed()
    come_to_rest(page)
    asked = page.evaluate("[...document.scripts].map(each => each.src)")
    assert not [url for url in asked if re.search(r"/code/|/live\.js", url)]
    assert "stats.beta" not in page.content()

    cell = open_fold(page)[1]
    expect(cell.locator(".cell_input")).to_contain_text("stats.beta(flat_a, flat_b)")
    expect(cell.locator(".cell_output")).to_contain_text("mean = 0.667")
    edit(cell, "print('mine')")
    page.reload()
    if not page.locator("details.how[open]").count():
        open_fold(page)
    expect(cell.locator("textarea")).to_have_value("print('mine')")


def test_a_cell_that_was_released_open_keeps_the_name_of_its_stored_edits(site):
    (script,) = site.glob("_static/code/**/04-comparing.js")
    names = re.findall(r'data-late-cell=\\"(sec-[^\\]+)', script.read_text(encoding="utf-8"))
    assert names == ["sec-4-17-simulation/1", "sec-4-17-rates/1", "sec-4-18-steps/1"]


def test_the_folded_code_is_not_in_the_search(site):
    index = [path for path in site.rglob("*search-index*") if path.is_file()]
    index += site.glob("**/search-index*/*")
    assert index
    assert not any("flat_mode" in path.read_text(encoding="utf-8") for path in index)


def test_a_cell_runs_after_the_cells_above_it_without_matplotlib(page, site_url, fetched):
    spare_pyodide(page)
    show_only(page, ".how")
    page.goto(site_url + PAGE)
    # Plain Python in place of the three cells above, which spares the test SciPy's slow start.
    data, flat, strong, _plot, weights = open_fold(page)
    edit(data, "n = 2")
    edit(flat, "flat_a, flat_b = 1 + n, 1")
    edit(strong, "strong_total = 100")
    expect(run(weights).locator("pre")).to_have_text("weights: 0.50, 0.02")
    assert fetched
    assert not [name for name in fetched if "matplotlib" in name]

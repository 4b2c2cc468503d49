"""The calculator as a reader meets it. Its numbers are held to SciPy in test_readouts.py."""

import datetime
import io
import math
import re

import openpyxl
import pytest
from playwright.sync_api import expect
from scipy import stats

PAGE = "chapters/calculator.html"
TYPING_PAUSE_MS = 200
SETTLED = """() => new Promise(resolve => {
  const look = () =>
    document.querySelector("[data-calculator][data-ready]:not([aria-busy])") && resolve(true);
  const watched = {subtree: true, attributeFilter: ["aria-busy", "data-ready"]};
  new MutationObserver(look).observe(document, watched);
  look();
})"""
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


@pytest.fixture
def visit(new_page, site_url):
    def open_calculator(query="", page=None, **options):
        if not page:
            page = new_page(**options)
            page.clock.install()
        page.goto(site_url + PAGE + query)
        settle(page)
        return page

    return open_calculator


def settle(page):
    """Ends as soon as the page is done, where `expect` would wait for its next poll."""
    page.wait_for_function(SETTLED)


def skip_pause(page):
    page.clock.fast_forward(TYPING_PAUSE_MS)
    settle(page)


def fill(page, **texts):
    for name, text in texts.items():
        page.fill(f"[name={name}]", text)
    skip_pause(page)


def press(page, action):
    page.click(f"[data-action={action}]")
    settle(page)


def follow(page, link):
    """As someone else would, who has nothing stored."""
    page.evaluate("localStorage.clear()")
    page.goto(link)
    settle(page)


def readout(page, name):
    return page.locator(f"output[name={name}]")


def answer(page, label):
    assert page.locator("output").count() == 0
    page.locator("#calculator-read").get_by_role("button", name=label, exact=True).click()
    settle(page)


def scripts(page):
    return " ".join(page.evaluate("[...document.scripts].map(script => script.src)"))


def test_a_newcomer_types_numbers_and_a_prior_in_plain_terms(visit):
    page = visit()
    expect(page.locator(".borrowed")).to_be_visible()
    assert page.locator(".headline").bounding_box()["y"] < 740
    assert "calculator-" not in scripts(page)
    fill(page, n="৫০", k="60")
    expect(page.locator("[name=k]")).to_have_attribute("aria-invalid", "true")
    expect(readout(page, "mean")).to_have_count(0)
    expect(page.locator("[name=k]")).to_be_focused()

    fill(page, k="21", guess="30%", worth="10")
    expect(readout(page, "upper")).to_have_text(f"{stats.beta.ppf(0.975, 24, 36):.4f}")
    expect(page.locator("[name=a]")).to_have_value("3")

    page.route("**/calculator-explain.js*", lambda route: route.abort(), times=1)
    page.click("[data-part=working] summary")
    press(page, "retry")
    expect(page.locator(".working")).to_contain_text("24")

    fill(page, b="17")
    expect(readout(page, "mean")).to_have_text(f"{24 / 70:.4f}")
    expect(page.locator("[name=guess]")).to_have_value("")


def test_a_messy_sheet_is_asked_about_and_its_groups_keep_their_names(visit):
    page = visit(**CLIPBOARD)
    page.click("[data-chooser] summary")
    page.click("[data-action=model][value=two_means]")
    organic, urea = [22, 23, 21, 25, 20], [19, 20, 18, 21]
    rows = [("<b>জৈব", each) for each in organic] + [("ইউরিয়া", each) for each in (*urea, 999)]
    lines = [f"{i}\t{name}\t{value}" for i, (name, value) in enumerate(rows, 1)]
    fill(page, data="\n".join(["মাঠের খাতা", "No.\tসার\tফলন", *lines, "গড়\t\t118.8"]))
    answer(page, "ফলন")
    # The second tap must not answer the question that follows.
    page.locator("#calculator-read button").first.dblclick(delay=100)
    settle(page)
    expect(page.locator("tr.asked")).to_contain_text("999")
    answer(page, "বাদ দিন")
    expect(readout(page, "median")).to_have_text("2.7000")
    for holder in (".headline", "[data-conclusion]", ".chart"):
        expect(page.locator(holder)).to_contain_text("<b>জৈব")

    press(page, "swap")
    expect(readout(page, "median")).to_have_text("-2.7000")
    page.uncheck("[name=row5]")
    settle(page)
    expect(readout(page, "median")).to_have_text("-2.0000")
    page.click("[data-action=share]")
    expect(page.locator("[name=link]")).to_have_value(page.url)
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    link, headline = page.url, page.inner_text(".headline")

    fill(page, data="id\tক\tখ\n1\t5\t9\n2\t7\t12\n3\t6\t15")
    answer(page, "“ক” আর “খ” দুটিই")
    expect(readout(page, "median")).to_have_text("-6.0000")
    expect(page.locator(".headline")).not_to_contain_text("জৈব")

    follow(page, link)
    expect(page.locator(".headline")).to_have_text(headline)
    expect(page.locator("[name=data]")).to_have_value("")


def test_work_outlasts_the_page_and_a_link_and_can_be_cleared(visit):
    page = visit("?model=mean_unknown_sd")
    pasted = "রোল\tওজন\n1\t১২.১\n2\t11.4\n3\tNA\n4\t13.9"
    fill(page, data=pasted)
    answer(page, "ওজন")
    page.fill("[name=level]", "0.9")
    page.select_option("[name=model]", "table")
    page.select_option("[name=model]", "mean_unknown_sd")
    settle(page)
    assert "13.9" not in page.url
    page.goto("about:blank")

    def restore_after_a_link():
        fill(visit("?model=mean_unknown_sd&xbar=3", page), n="9")
        page.reload()
        press(page, "restore")

    def undo_clearing():
        press(page, "clear")
        expect(page.locator("[name=data]")).to_have_value("")
        assert "13.9" not in page.evaluate("JSON.stringify([{...localStorage}, history.state])")
        press(page, "restore")

    def relist():
        fill(page, n="30")
        press(page, "relist")

    ways = (page.go_back, lambda: visit("", page), restore_after_a_link, undo_clearing, relist)
    for come_back in ways:
        come_back()
        settle(page)
        expect(page.locator("[name=data]")).to_have_value(pasted)
        expect(page.locator("[name=n]")).to_have_value("3")
        expect(page.locator("[name=level]")).to_have_value("0.9")
        expect(readout(page, "mean")).to_have_text("12.4667")

    released = {"model": "rate", "texts": {}, "list": {"data": "3\n5\n2", "inUse": True}}
    state = {"calculator": {"version": 1, "model": "rate", "sheets": {"rate": released}}}
    page.evaluate("state => history.replaceState(state, '')", state)
    page.reload()
    settle(page)
    expect(readout(page, "mean")).to_have_text("3.5000")


def test_files_and_long_pastes(visit):
    page = visit("?model=paired", **CLIPBOARD)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))

    def open_file(name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        page.set_input_files("[name=file]", file)
        settle(page)

    open_file("চাপ.txt", "আগে\tপরে\r\n140\t132\r\n152\t147\r\n138\t136\r\n".encode("utf-16"))
    expect(readout(page, "median")).to_have_text("5.0000")
    assert "xlsx" not in " ".join(fetched)

    book = openpyxl.Workbook()
    book.active.append(["notes"])
    sheet = book.create_sheet("চাপ")
    for row in (["নাম", "আগে", "পরে"], ["ক", 9.5, 7], [], ["খ", 8, 7.5], ["গ", 12, 9]):
        sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    open_file("study.xlsx", saved.getvalue())
    page.select_option("[name=worksheet]", label="চাপ")
    settle(page)
    expect(readout(page, "median")).to_have_text("2.0000")
    assert "xlsx" in " ".join(fetched)
    for name in ("photo.png", "cut.xlsx"):
        open_file(name, saved.getvalue()[:300])
        expect(page.locator("[data-inputs] [role=alert]")).to_contain_text(name)
        expect(readout(page, "median")).to_have_text("2.0000")

    page.evaluate("navigator.clipboard.writeText('7\\t4\\n9\\t8\\n'.repeat(50000))")
    page.press("[name=data]", "ControlOrMeta+v")
    settle(page)
    expect(page.locator("[name=n]")).to_have_value("100000", timeout=30_000)
    expect(page.locator("[name=data]")).to_have_value("")
    assert page.locator("[data-grid] tr").count() < 15


def test_a_formula_is_typed_with_keys_echoed_and_shared_with_its_values(visit):
    page = visit("?model=formula&prior=1&likelihood=&from=0", **CLIPBOARD)
    box = page.locator(".formula-box", has=page.locator("[name=likelihood]"))
    for key in ("θ", "x", "^(", "θ", "-", "1"):
        box.locator(f"button[value='{key}']").click()
    expect(page.locator("[name=likelihood]")).to_have_value("θx^(θ-1)")
    expect(box.locator(".formula-echo sup")).to_contain_text("θ−1")
    fill(page, data="0.5\n0.25\n0.9")
    mean = f"{4 / -math.log(0.5 * 0.25 * 0.9):.4f}"
    expect(readout(page, "mean")).to_have_text(mean)
    page.click("[data-action=share]")
    link = page.locator("[name=link]:visible").input_value()
    assert "data=" not in page.url

    page.click("[data-starters] summary")
    page.click("[data-action=starter][value='1']")
    settle(page)
    expect(readout(page, "mean")).to_have_text("21.6250")
    press(page, "restore")
    expect(readout(page, "mean")).to_have_text(mean)
    fill(page, prior="1/θ^4")
    expect(page.locator(".refusal")).to_contain_text("improper")
    expect(readout(page, "mean")).to_have_count(0)

    follow(page, link)
    expect(readout(page, "mean")).to_have_text(mean)


def test_a_model_and_the_number_reader_come_when_needed_and_can_be_asked_for_again(visit):
    page = visit("?model=proportion&k=7&n=10")
    assert "calculator-" not in scripts(page)
    page.route("**/calculator-*.js*", lambda route: route.abort())
    page.select_option("[name=model]", "rate")
    fill(page, total="১৫")
    expect(page.locator("[data-action=retry]")).to_be_visible()
    expect(page.locator("output")).to_have_count(0)

    page.unroute("**/calculator-*.js*")
    press(page, "retry")
    expect(readout(page, "mean")).to_have_text("3.8750")
    assert set(re.findall(r"calculator-(\w+)", scripts(page))) == {"rates", "numbers"}

    visit("?model=rate&total=১৯", page)
    expect(readout(page, "mean")).to_have_text("4.8750")
    expect(page.locator(".damage")).to_be_hidden()


def test_two_boxes_filled_before_the_page_catches_up_are_both_kept(visit):
    page = visit()
    fill_all = """boxes => boxes.forEach(name => {
      const box = document.querySelector(`[name=${name}]`);
      box.value = "0.25";
      box.dispatchEvent(new Event("input", {bubbles: true}));
    })"""
    for model, boxes in (("proportion", ["a", "b"]), ("table", ["likelihood1", "likelihood2"])):
        page.select_option("[name=model]", model)
        settle(page)
        page.evaluate(fill_all, boxes)
        skip_pause(page)
        assert [page.input_value(f"[name={name}]") for name in boxes] == ["0.25", "0.25"], model


def test_a_copy_on_disk_loads_a_model_and_a_workbook(new_page, site, tmp_path):
    book = openpyxl.Workbook()
    for day, count in enumerate((3, 5, 4), 1):
        book.active.append([datetime.date(2026, 3, day), count])
    book.save(tmp_path / "counts.xlsx")
    page = new_page()
    page.goto(f"{(site / PAGE).as_uri()}?model=rate")
    page.set_input_files("[name=file]", tmp_path / "counts.xlsx")
    settle(page)
    expect(readout(page, "mean")).to_have_text("4.1667")
    expect(page.get_by_role("cell", name="2026-03-02", exact=True)).to_be_visible()


def test_the_page_names_each_script_for_the_offline_copy(root, site):
    parts = {path.stem for path in (root / "web/src/calculator/parts").iterdir()}
    html = (site / PAGE).read_text(encoding="utf-8")
    assert set(re.findall(r'data-module="calculator-(\w+)"', html)) == parts


def test_a_cut_link_says_so_and_every_model_fits_a_phone(visit):
    page = visit("?v=1&model=rate&total=3&expos")
    expect(page.locator(".damage")).to_be_in_viewport()
    page.evaluate("document.querySelectorAll('[data-part]').forEach(fold => fold.open = true)")
    models = page.locator("[name=model] option").evaluate_all("all => all.map(each => each.value)")
    assert len(models) >= 11
    parts = [".headline", ".working", "[data-part=python] pre", "[data-conclusion]"]
    blank = "parts => parts.filter(part => !document.querySelector(part).textContent.trim())"
    for model in models:
        page.select_option("[name=model]", model)
        settle(page)
        assert page.evaluate(blank, parts) == [], model
        assert page.evaluate("document.documentElement.scrollWidth") == 360, model
    # The styles that come with the formula editor must not grey the working.
    ink = page.evaluate("getComputedStyle(document.body).color")
    expect(page.locator(".working p").first).to_have_css("color", ink)


def test_once_visited_it_opens_any_link_offline(visit, site_url):
    page = visit(service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller")
    page.keyboard.press("ArrowDown")
    kept = """async () => {
      const opened = await Promise.all((await caches.keys()).map(name => caches.open(name)));
      const all = await Promise.all(opened.map(cache => cache.keys()));
      return ['calculator.html', 'calculator.js', 'calculator-lists.js', 'book.css', 'page.js']
        .every(file => all.flat().some(request => request.url.includes(file)));
    }"""
    for _ in range(300):
        if page.evaluate(kept):
            break
        page.wait_for_timeout(100)
    page.context.set_offline(True)
    page.goto(f"{site_url}{PAGE}?model=proportion&k=7&n=10")
    settle(page)
    expect(readout(page, "mean")).to_have_text("0.6667")
    fill(page, data="হ্যাঁ, না, না")
    expect(readout(page, "mean")).to_have_text("0.4000")

"""A reader answers the questions in the text. They stand in a real page, in place of its own."""

import json
import re

import lxml.html
import pytest
from answers.miniature import KERNEL, NUMBER, RIGHT, SYMBOLS, WRONG, build, check
from answers.student import come_to_rest, show_only
from playwright.sync_api import expect

PAGE = "chapters/errata.html"
STORED = "localStorage.getItem('bayesbook:/html/:progress')"
SHOWN = "html:not(.settling, .awaiting-fonts)"
TEXT = (
    "::::{proof}\nStart.\n\n"
    + check(WRONG + RIGHT, "first", held="Second line.")
    + check(WRONG + RIGHT, "second")
    + "(last-line)=\nLast line.\n::::\n\n[A link](#last-line)\n\n"
    + "```{raw} html\n<div style='height: 3000px'></div>\n```\n\n"
    + check(NUMBER, "mean", by="probability")
    + "```{raw} html\n<div style='height: 3000px'></div>\n```\n\n"
    + check(KERNEL, "kernel", by="kernel", symbols=SYMBOLS, held="The kernel.")
)


@pytest.fixture(scope="module")
def html(tmp_path_factory, site):
    miniature, log = build(tmp_path_factory.mktemp("checks"), TEXT)
    assert log == ""
    page = lxml.html.fromstring((site / PAGE).read_text(encoding="utf-8"))
    page.find(".//main")[:] = [lxml.html.fromstring(miniature).find(".//section")]
    return lxml.html.tostring(page, encoding="unicode", doctype="<!doctype html>")


@pytest.fixture
def visit(new_page, site_url, html):
    def open_page(anchor="", block=None, **options):
        page = new_page(**options)
        kind = "text/html; charset=utf-8"
        page.route(site_url + PAGE, lambda route: route.fulfill(body=html, content_type=kind))
        if block:
            page.route(block, lambda route: route.abort())
        page.goto(site_url + PAGE + anchor)
        return page

    return open_page


def lines(page):
    return re.findall("Second line|Last line|The kernel", page.inner_text("main"))


def scripts(page):
    names = page.evaluate("[...document.scripts].map(each => each.src).join()")
    return set(re.findall(r"/(checks|typed-checks|formulas|answers|done)\.js", names))


def reply(check, text):
    check.locator("input").fill(text)
    check.locator("input").press("Enter")
    return check.locator(".feedback")


def test_a_proof_unrolls_and_is_found_so_again_without_its_script(visit):
    page = visit()
    first = page.locator("[data-check=first]")
    come_to_rest(page)
    assert scripts(page) == set()
    page.keyboard.press("Shift")
    first.locator("[role=status]").wait_for(state="attached")
    assert scripts(page) == {"checks"}
    first.get_by_label("No.").click()
    expect(first.locator(".why:visible")).to_contain_text("Because not.")
    assert lines(page) == []
    first.locator("[data-outcome=right] input").click()
    assert lines(page) == ["Second line"]
    page.locator("[data-check=second] .show-me").dblclick()
    assert lines(page) == ["Second line", "Last line"]
    expect(page.locator("[data-check=second] [data-outcome=right] .why")).to_be_focused()
    stored = json.loads(page.evaluate(STORED))
    assert [list(stored[name]) for name in ("choices", "slips", "revealed")] == [
        ["first"],
        ["first"],
        ["second"],
    ]

    height = page.locator(".box").bounding_box()["height"]
    page.route("**/checks.js*", lambda route: None)
    page.reload(wait_until="domcontentloaded")
    page.wait_for_selector(SHOWN)
    assert page.locator(".box").bounding_box()["height"] == pytest.approx(height, abs=1)


def test_a_typed_answer_gets_its_reason_and_passes_axe_at_320(visit, root):
    page = visit(viewport={"width": 320, "height": 640})
    mean, kernel = page.locator("[data-check=mean]"), page.locator("[data-check=kernel]")
    expect(mean.locator(".why")).to_be_hidden()
    expect(reply(mean, "7/10")).to_contain_text("The MLE.")
    assert "formulas" not in scripts(page)
    expect(reply(mean, "0.2")).to_contain_text("Think again.")
    expect(reply(mean, "0.66")).to_contain_text("খুব কাছাকাছি")
    expect(mean.locator(".feedback")).not_to_contain_text("Think again.")
    expect(reply(mean, "abc")).not_to_contain_text("Think again.")
    reply(mean, "৬৬.৭%")
    expect(mean.locator(".why")).to_be_visible()
    expect(reply(mean, "0.7")).to_contain_text("The MLE.")

    expect(reply(kernel, "theta^a")).to_contain_text("A lost one.")
    expect(reply(kernel, "θ")).to_contain_text("Think again.")
    expect(kernel.locator(".formula-keys")).to_be_visible()
    assert lines(page) == []
    reply(kernel, "a θ^(a-1)")
    assert lines(page) == ["The kernel"]
    assert json.loads(page.evaluate(STORED))["slips"]["mean"] == ["m0", "other"]

    page.add_script_tag(path=root / "web/node_modules/axe-core/axe.min.js")
    assert page.evaluate("async () => (await axe.run('main')).violations.map(v => v.id)") == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.reload()
    mean.scroll_into_view_if_needed()
    expect(mean.locator("input")).to_have_value("৬৬.৭%")


def test_show_me_and_links_need_no_further_script(visit):
    page = visit(block="**/checks.js*")
    page.locator("[data-check=first] .show-me").click()
    assert lines(page) == ["Second line"]
    page.get_by_text("A link").click()
    expect(page.get_by_text("Last line.")).to_be_in_viewport()
    expect(visit("#last-line").get_by_text("Last line.")).to_be_in_viewport()


def test_print_and_a_page_without_script_show_everything(visit):
    printed = visit()
    printed.emulate_media(media="print")
    for page in (printed, visit(java_script_enabled=False)):
        assert len(lines(page)) == 3
        expect(page.get_by_text("The mean.")).to_be_visible()
        expect(page.locator("main button:visible")).to_have_count(0)


def test_a_real_mistake_is_listed_and_the_menu_counts_its_mending(page, site_url):
    page.goto(site_url + "chapters/01-introduction.html")
    first = page.locator("[data-module=checks]:visible").first
    anchor = first.locator(".prompt").get_attribute("id")
    first.locator("[data-outcome=wrong] input").first.click()
    page.wait_for_function(STORED)
    expect(page.locator("[data-done]")).to_have_count(0)
    first.locator("[data-outcome=right] input").click()
    link = page.locator("nav a[data-page='01-introduction']").first
    expect(link).to_have_attribute("title", re.compile(" ১টি"))
    page.goto(site_url + "chapters/revision.html")
    expect(page.locator(f".elsewhere [data-state=done] a[href$='#{anchor}']")).to_be_attached()
    expect(link).to_have_attribute("data-done", "")


def test_a_question_in_grams_converts_kilograms(page, site_url):
    show_only(page, ".box-example, .quickcheck")
    page.goto(site_url + "chapters/03-examples.html")
    check = page.locator("[data-check=s3-rival-mean]")
    page.evaluate("document.querySelectorAll('.holds').forEach(step => step.classList.add('open'))")
    check.scroll_into_view_if_needed()
    grams, box = json.loads(check.get_attribute("data-asked"))["answer"], check.locator("input")
    for text, verdict in [(f"{grams} kg", "wrong"), (f"{grams / 1000:g} kg", "right")]:
        box.fill(text)
        check.locator("form > button").click()
        expect(box).to_have_attribute("data-verdict", verdict)

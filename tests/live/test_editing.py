"""Nothing that a reader types into a cell is lost. No Python starts here."""

from answers.student import come_to_rest, show_only
from live.cells import EXERCISES, LAB, edit, named, output, press
from playwright.sync_api import expect


def test_reset_can_be_undone_even_twice_over_and_after_a_reload(page, site_url):
    show_only(page, ".cell")
    page.goto(site_url + LAB)
    cell = page.locator(".cell.tag_part1")
    editor = cell.locator("textarea")
    edit(cell, "if True:")
    page.keyboard.press("Enter")
    page.keyboard.type("pass")
    expect(cell.locator("[data-reset]")).to_have_text("বইয়ের কোড দেখান")
    press(cell, "reset")
    edit(cell, "second")
    press(cell, "reset")

    edit(page.locator(".cell").first, "kept = 1")
    page.reload()
    expect(page.locator(".cell").first.locator("textarea")).to_have_value("kept = 1")
    expect(cell.locator("[data-undo]")).to_be_visible()
    expect(cell.locator(".cell_input pre")).to_be_visible()
    expect(editor).to_have_count(0)
    edit(cell, "third")
    for code in ("second", "if True:\n    pass", "third"):
        press(cell, "undo")
        expect(editor).to_have_value(code)


def test_buttons_stay_under_a_clumsy_finger(page, site_url):
    page.context.route("**/pyodide/**", lambda route: None)  # a download that never ends
    page.goto(site_url + EXERCISES + "#ex-12")
    come_to_rest(page)
    cell = named(page, "ex-12/1")
    editor, stop = cell.locator("textarea"), cell.locator("[data-stop]")
    edit(cell, "mine = 1")
    cell.locator(".cell-bar").evaluate("bar => bar.scrollIntoView({block: 'center'})")

    def places():
        return cell.locator(".cell-bar button").evaluate_all(
            "all => all.map((b) => b.getBoundingClientRect()).flatMap((r) => [r.x, r.y, r.width])"
        )

    at_first = places()

    def tap(action, times=2):
        box = cell.locator(f"[data-{action}]").evaluate("b => b.getBoundingClientRect().toJSON()")
        for _ in range(times):
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert max(abs(a - b) for a, b in zip(places(), at_first, strict=True)) <= 1

    tap("run")
    expect(stop).to_be_visible()
    tap("stop", times=3)
    expect(output(cell)).to_contain_text("থামানো হয়েছে")
    expect(editor).to_have_value("mine = 1")

    tap("run")
    tap("reset")
    expect(stop).to_be_hidden()
    expect(output(cell)).to_contain_text("মুছে যায়নি")
    tap("edit")
    tap("undo")
    expect(editor).to_have_value("mine = 1")


def test_an_edit_in_format_1_opens_and_survives_reset_in_a_full_storage(page, site_url):
    page.add_init_script(
        """localStorage.setItem("bayesbook:/html/:code:ex-12/1", '{"version":1,"code":"n = 5"}');
        Storage.prototype.setItem = () => { throw new Error("full") };"""
    )
    show_only(page, "#ex-12")
    page.goto(site_url + EXERCISES)
    cell = named(page, "ex-12/1")
    expect(cell.locator("textarea")).to_have_value("n = 5")
    press(cell, "reset")
    press(cell, "undo")
    expect(cell.locator("textarea")).to_have_value("n = 5")
    expect(output(cell)).to_contain_text("জমা রাখতে দিচ্ছে না")

"""The explorers as a reader meets them: in the built book, on a phone."""

import re
from pathlib import Path

import pytest
from explorers.cases import MISSING, assert_agrees, coin_cases, update_values
from explorers.reader import Reader
from playwright.sync_api import expect

from bayesbook.content.explorers import folders
from bayesbook.locale import catalogue

WORDS = catalogue("explorers")
COLLISIONS = Path(__file__).with_name("collisions.js").read_text(encoding="utf-8")
PROJECTOR = {"width": 1920, "height": 1080}


def assert_fills_a_projector(reader):
    reader.page.set_viewport_size(PROJECTOR)
    # A window that is truly full-screen cannot be resized afterwards.
    reader.page.evaluate("delete Element.prototype.requestFullscreen")
    reader.press("enlarge")
    stage = reader.root.locator(".explorer-stage")
    assert stage.bounding_box() == {"x": 0, "y": 0} | PROJECTOR
    assert stage.evaluate("stage => stage.scrollHeight") == PROJECTOR["height"]
    assert reader.root.locator(".chart > svg").first.bounding_box()["width"] > 950
    size = "element => parseFloat(getComputedStyle(element).fontSize)"
    assert reader.root.locator("output").first.evaluate(size) > 24


@pytest.mark.parametrize("name", folders())
def test_each_fits_moves_by_keyboard_resets_shares_and_enlarges(visit, name):
    reader = visit(name).ready()
    built = reader.drawing()
    panel = reader.root.locator(".explorer-panel")
    words = panel.text_content()
    sliders = reader.root.locator("[data-slider]:visible").all()
    last = sliders[-1].bounding_box()
    top = reader.root.locator(".explorer-pictures").bounding_box()["y"]
    assert last["y"] + last["height"] - top <= 590

    for slider in sliders:
        box = reader.box(slider.get_attribute("data-slider"))
        typed = box.input_value()
        slider.press("ArrowRight")
        assert float(box.input_value()) > float(typed)
    for button in reader.root.locator(".explorer-controls [data-action]").all()[:2]:
        button.press("Enter")
    assert reader.drawing() != built

    link, used = reader.link(), (reader.drawing(), reader.outputs())
    reader.press("reset")
    assert (reader.drawing(), panel.text_content()) == (built, words)
    assert panel.evaluate(COLLISIONS, 15) == []

    # One with choices and one with seeded draws. state.test.ts follows every explorer's links.
    if name in ("interval", "metropolis"):
        reader.page.goto(link)
        assert (reader.ready().drawing(), reader.outputs()) == used
    assert_fills_a_projector(reader)


def assert_typed_numbers_agree_with_scipy(reader):
    for case in coin_cases(12):
        reader.type(**case)
        assert_agrees(reader.outputs(), update_values(**case), case)
    reader.type(a="০,৫", b=" ২.৫ ", k="৭০", n="১,০০০")
    assert_agrees(reader.outputs(), update_values(0.5, 2.5, 1000, 70), "Bengali digits")


def assert_impossible_input_gets_a_message_and_no_number(reader):
    for name, text in [
        ("k", "11"),
        ("a", "0"),
        ("b", "<b>x"),
        ("n", "2.5"),
        ("n", ""),
        ("a", "1e9"),
    ]:
        reader.type(**{name: text})
        message = reader.page.locator(f"#{reader.box(name).get_attribute('aria-describedby')}")
        expect(message).to_have_text(re.compile("[অ-হ]"))
        assert set(reader.outputs().values()) == {MISSING}
        assert "Beta(" not in reader.root.locator(".explorer-panel").inner_html()
        assert reader.box(name).input_value() == text
        reader.press("reset")
        assert reader.outputs()["mean"] == "0.6667"


def assert_a_mode_on_the_edge_or_missing_is_said_in_words(reader):
    mode = reader.root.locator("dd:has([name=map])")
    reader.type(k=10)
    expect(mode).to_have_text(f"{WORDS['mode']['edge']} 1")
    reader.type(n=0, k=0)
    expect(mode).to_have_text(f"{WORDS['mode']['none']} {MISSING}")


def assert_no_labels_collide_at_a_million_tosses(reader):
    for k in (0, 3, 500_000, 999_999):
        reader.type(n=1_000_000, k=k)
        assert reader.root.locator(".explorer-panel").evaluate(COLLISIONS, 1) == [], k


def test_typing(visit):
    reader = visit("update").ready()
    assert_impossible_input_gets_a_message_and_no_number(reader)
    assert_a_mode_on_the_edge_or_missing_is_said_in_words(reader)
    assert_typed_numbers_agree_with_scipy(reader)
    reader.press("reset")
    assert_no_labels_collide_at_a_million_tosses(reader)


def assert_a_screen_reader_hears_the_result_once(reader):
    status = reader.root.locator("[role=status]")
    for k in (6, 5, 4):
        reader.type(k=k)
        reader.page.clock.run_for(300)
    expect(status).to_be_empty()
    reader.page.clock.run_for(1000)
    expect(status).to_contain_text("MAP 0.4000")


def assert_the_note_waits_for_a_slider_to_rest(reader):
    note = reader.root.locator(".explorer-note")
    reader.root.locator("[data-slider=k]").press("Home")
    assert reader.outputs()["map"] == "0"
    assert WORDS["mode"]["finite"] not in note.text_content()
    reader.page.clock.run_for(150)
    assert WORDS["mode"]["finite"] in note.text_content()


def test_words_wait_until_the_reader_pauses(visit):
    reader = visit("update").ready()
    reader.page.clock.install(time=0)
    reader.page.clock.pause_at(60)
    assert_a_screen_reader_hears_the_result_once(reader)
    assert_the_note_waits_for_a_slider_to_rest(reader)


def test_undo_takes_back_one_stroke_move_or_press_at_a_time(visit):
    reader = visit("sketch").ready()
    mouse = reader.page.mouse
    reader.root.locator(".explorer-panel summary").click()

    def draw(start, end, level):
        pad = reader.centre("[data-drag] svg").bounding_box()
        y = pad["y"] + level * pad["height"]
        mouse.move(pad["x"] + start * pad["width"], y)
        mouse.down()
        mouse.move(pad["x"] + end * pad["width"], y, steps=4)
        mouse.up()

    steps = [
        lambda: reader.press("flat"),
        lambda: draw(0.2, 0.4, 0.25),
        lambda: draw(0.6, 0.9, 0.55),
        lambda: reader.root.locator("[data-slider=height]").press("Home"),
        lambda: [reader.type(n=n) for n in (1, 12, 120)],
    ]
    drawings = []
    for step in steps:
        drawings.append(reader.drawing())
        step()
        assert reader.drawing() != drawings[-1]
    for drawing in reversed(drawings):
        reader.press("undo")
        assert reader.drawing() == drawing
    expect(reader.root.locator("[data-action=undo]")).to_be_disabled()


def test_a_finger_draws_sideways_and_scrolls_upwards(visit):
    reader = visit("sketch", is_mobile=True).ready()
    built = reader.drawing()
    # Well above the axis: the place that means zero is deep enough for a finger.
    axis = reader.root.locator("[data-drag] .axis").bounding_box()
    pad = reader.root.locator("[data-drag] svg").bounding_box()
    level = (axis["y"] - 24 - pad["y"]) / pad["height"]
    reader.swipe("[data-drag] svg", (0.5, level), (0.99, level))
    assert reader.drawing() != built
    reader.type(n=1_000_000, k=900_000)
    assert 0.45 < float(reader.outputs()["mean"]) < 0.5

    drawn = reader.drawing()
    assert reader.swipe("[data-drag] svg", (0.3, 0.8), (0.32, 0)) > 30
    assert reader.swipe("[data-slider=n]", (0.3, 0.5), (0.32, -4)) > 30
    assert reader.drawing() == drawn
    reader.swipe("[data-slider=n]", (0.97, 0.5), (0, 0.5))
    assert reader.box("n").input_value() == reader.box("k").input_value() == "0"


def test_the_sketch_takes_a_million_tosses_and_a_prior_by_keyboard(visit):
    reader = visit("sketch").ready()
    assert_no_labels_collide_at_a_million_tosses(reader)
    reader.root.locator(".explorer-panel summary").press("Enter")
    for pen in ("0.6", "0.7", "0.8", "0.9", "1"):
        reader.type(pen=pen)
        reader.root.locator("[data-slider=height]").press("Home")
    reader.type(n=1000, k=900)
    assert 0.5 < float(reader.outputs()["mean"]) < 0.56


def test_dragging_shortens_the_interval_and_lowers_the_loss(visit):
    reader = visit("interval", is_mobile=True).ready()
    reader.swipe("[data-drag] svg", (0.3, 0.5), (0.456, 0.5))
    shown = reader.outputs()
    assert float(shown["hpd_width"]) <= float(shown["own_width"]) < float(shown["equal_width"])

    reader.root.locator("[value=estimate]").check()
    before = float(reader.outputs()["risk"])
    reader.swipe("[data-drag='1'] svg", (0.53, 0.5), (0.669, 0.5))
    assert float(reader.box("estimate").input_value()) == pytest.approx(2 / 3, abs=0.01)
    assert float(reader.outputs()["risk"]) < before


def test_a_run_counts_up_unless_the_reader_prefers_less_motion(visit):
    moving = visit("metropolis").ready()
    moving.press("run")
    assert moving.outputs()["steps"] == "2000"
    moving.type(step="0.05")
    at_once = moving.outputs()

    moving.press("reset")
    moving.page.emulate_media(reduced_motion="no-preference")
    moving.page.clock.install(time=0)
    moving.page.clock.pause_at(60)
    moving.root.locator("[data-action=run]").dispatch_event("click")
    moving.page.clock.run_for(700)
    assert 0 < int(moving.outputs()["steps"]) < 2000
    moving.type(step="0.05")
    moving.page.clock.run_for(2000)
    assert moving.outputs() == at_once


def test_the_script_loads_late_moves_nothing_and_honours_early_typing(new_page, site_url):
    page = new_page()
    held = []
    page.route(re.compile(r"/explorer(s|-\w+)\.js"), lambda route: held.append(route))
    page.goto(f"{site_url}chapters/03-examples.html")
    assert not held
    reader = Reader(page, "update")
    reader.type(k="৩০", n="40")
    page.evaluate("document.fonts.ready")
    height = reader.root.bounding_box()["height"]
    routes = {re.search(r"([\w-]+)\.js", route.request.url)[1]: route for route in held}
    assert {"explorers", "explorer-update"} <= routes.keys()
    assert routes.keys().isdisjoint({"explorer-metropolis", "explorer-sketch"})
    # An explorer's own script may arrive before the shell's.
    with page.expect_request_finished(lambda request: "explorer-update" in request.url):
        routes["explorer-update"].continue_()
    routes["explorers"].continue_()
    assert_agrees(reader.ready().outputs(), update_values(1, 1, 40, 30), "typed early")
    assert reader.root.bounding_box()["height"] == height


def test_without_javascript_and_in_print_the_starting_picture_shows(visit):
    printed = visit("update")
    printed.page.emulate_media(media="print")
    for reader in (visit("update", java_script_enabled=False), printed):
        expect(reader.root.locator("g > .mark-line.tone-posterior")).to_be_visible()
        expect(reader.root.locator("output[name=upper]")).to_have_text("0.8907")
        expect(reader.root.locator(".explorer-still:visible")).to_have_text(["1", "1", "10", "7"])
        expect(reader.root.locator("input:visible, button:visible")).to_have_count(0)


@pytest.mark.parametrize("name", ["coverage", "interval", "sketch"])
def test_a_used_explorer_passes_axe_and_fits_the_narrowest_phone(visit, root, name):
    reader = visit(name, viewport={"width": 320, "height": 640}).ready()
    reader.page.add_script_tag(path=root / "web/node_modules/axe-core/axe.min.js")
    audit = "async (element) => (await axe.run(element)).violations.map(({ id }) => id)"
    spill = "(panel) => panel.scrollWidth - panel.clientWidth"
    for choice in reader.root.locator("[type=radio]:visible").all()[1:]:
        choice.check()
    reader.root.locator("[data-slider]:visible").first.press("ArrowRight")
    reader.link()
    for text in ("1", "x"):
        reader.root.locator("[type=text]:visible").last.fill(text)
        assert reader.root.evaluate(audit) == []
        assert reader.root.locator(".explorer-panel").evaluate(spill) == 0

"""A touch that is meant for the page leaves the reader's work alone."""

from explorers.reader import TWO_FRAMES

CONTROLS = ["[data-slider=n]", "[data-drag] svg"]


def shown(reader):
    return reader.drawing(), reader.box("n").input_value(), reader.box("k").input_value()


def at_rest(reader, selector):
    reader.type(n="১,০০০", k=900)
    target = reader.centre(selector)
    reader.rest()
    return target


def coast(target):
    """A real fling cannot be aimed at. This is its last step, just after a finger has landed."""
    target.evaluate("""element => {
      const view = element.closest(".enlarged") ?? document.scrollingElement;
      view.scrollBy({ top: view.scrollTop > 3 ? -3 : 3, behavior: "instant" });
    }""")
    target.page.evaluate(TWO_FRAMES)


def assert_stopping_the_page_changes_nothing_but_a_tap_or_a_drag_does(reader, selector):
    reader.press("hill")
    target, typed = at_rest(reader, selector), shown(reader)
    with reader.touch(target, [(0.3, 0.5)]):
        coast(target)
    assert shown(reader) == typed

    reader.rest()
    with reader.touch(target, [(0.3, 0.5)]):
        pass
    tapped = shown(reader)
    assert tapped != typed

    with reader.touch(target, *([(x, 0.5)] for x in (0.6, 0.75, 0.9, 0.6))):
        coast(target)
    assert shown(reader) != tapped


def assert_stopping_a_zoomed_page_changes_nothing(reader, selector):
    target, typed = at_rest(reader, selector), shown(reader)
    # Only the visual viewport moves then, and a script cannot scroll it.
    with reader.touch(target, [(0.3, 0.5)]):
        reader.page.evaluate("visualViewport.dispatchEvent(new Event('scroll'))")
    assert shown(reader) == typed


def assert_a_pinch_changes_nothing_whichever_finger_lands_first(reader, selector, order):
    target, typed = at_rest(reader, selector), shown(reader)
    spread = [[(0.5 + i / 20, 0.5), (0.2 - i / 50, -0.6)][::order] for i in (0, 3, 5, 7)]
    with reader.touch(target, spread[0][:1], *spread):
        reader.rest()
    assert shown(reader) == typed
    devtools = reader.page.context.new_cdp_session(reader.page)
    devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})


def assert_a_second_finger_that_lands_during_a_scroll_changes_nothing(reader, selector):
    target, typed = at_rest(reader, selector), shown(reader)
    box = target.bounding_box()
    # In the margin. A short scroll leaves the control under the second finger.
    scroll = [[(-(box["x"] - 3) / box["width"], 0.5 - px / box["height"])] for px in (0, 12, 24)]
    with reader.touch(target, *scroll, [*scroll[-1], (0.3, 0.3)]):
        reader.rest()
    assert target.bounding_box()["y"] < box["y"]
    assert shown(reader) == typed


def test_stray_touches(visit):
    reader = visit("sketch", is_mobile=True).ready()
    for selector in CONTROLS:
        assert_stopping_a_zoomed_page_changes_nothing(reader, selector)
        assert_a_second_finger_that_lands_during_a_scroll_changes_nothing(reader, selector)
        for order in (1, -1):
            assert_a_pinch_changes_nothing_whichever_finger_lands_first(reader, selector, order)
    # Nor have they left anything for Undo, beyond the typing.
    for _ in "nk":
        reader.press("undo")
    assert reader.root.locator("[data-action=undo]").is_disabled()

    for _ in ("in the page", "enlarged"):
        for selector in CONTROLS:
            assert_stopping_the_page_changes_nothing_but_a_tap_or_a_drag_does(reader, selector)
        reader.press("enlarge")
        reader.rest()

"""Drives an explorer in the built book."""

from contextlib import contextmanager

import numpy as np
from waiting import wait_for

TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# Long enough for a finger to count as still in Chromium (80 ms), and the page in `touch.ts` (100).
REST_MS = 110


class Reader:
    def __init__(self, page, name):
        self.page = page
        self.selector = f"[data-explorer={name}]"
        self.root = page.locator(self.selector)

    def ready(self):
        wait_for(self.page, f"{self.selector}[data-ready]")
        return self

    def box(self, name):
        return self.root.locator(f"input[name={name}]")

    def type(self, **texts):
        for name, text in texts.items():
            self.box(name).fill(str(text))

    def press(self, action):
        self.root.locator(f"[data-action={action}]").click()

    def outputs(self):
        pairs = "all => all.map((output) => [output.name, output.textContent])"
        return dict(self.root.locator("output").evaluate_all(pairs))

    def drawing(self):
        return self.root.locator(".explorer-pictures").inner_html()

    def link(self):
        self.press("share")
        return self.root.locator("input[type=url]").input_value()

    def centre(self, selector):
        target = self.root.locator(selector).first
        target.evaluate("element => element.scrollIntoView({block: 'center', behavior: 'instant'})")
        self.page.evaluate(TWO_FRAMES)
        return target

    @contextmanager
    def touch(self, target, *moments):
        """Real fingers, which lift on leaving. Each moment has a place for each finger that is
        down, as shares of an element's box."""
        box = target.bounding_box()
        devtools = self.page.context.new_cdp_session(self.page)
        down = 0
        for places in moments:
            points = [
                {"id": i, "x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
                for i, (x, y) in enumerate(places)
            ]
            kind = "touchStart" if len(points) > down else "touchMove"
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            down = len(points)
        yield
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.page.evaluate(TWO_FRAMES)

    def rest(self):
        self.page.wait_for_timeout(REST_MS)

    def swipe(self, selector, start, end):
        """Tells how far the page scrolled."""
        target = self.centre(selector)
        top = target.bounding_box()["y"]
        with self.touch(target, *np.linspace([start], [end], 5).tolist()):
            # A finger that lifts while moving flings the page, and the next touch misses its aim.
            self.rest()
        return top - target.bounding_box()["y"]

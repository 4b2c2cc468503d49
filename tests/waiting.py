"""Waits that end with the next frame. Playwright's own look again after up to half a second."""

SHOWN = "html:not(.settling, .awaiting-fonts)"
PATIENCE_MS = 90_000


def wait_for(page, selector):
    """Until the page has an element that matches, visible or not."""
    has = "selector => Boolean(document.querySelector(selector))"
    page.wait_for_function(has, arg=selector, timeout=PATIENCE_MS)


def wait_until_idle(page):
    """Until the page has done what its last frame set off."""
    # A browser need never grant an idle period, and `evaluate` would wait for ever.
    idle = """() => new Promise(done =>
      requestAnimationFrame(() => requestIdleCallback(() => done(true), {timeout: 500})))"""
    page.wait_for_function(idle, timeout=PATIENCE_MS)

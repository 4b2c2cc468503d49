"""What the first load of each page costs, and how far its text shifts meanwhile."""

import time
from typing import Any

from playwright.sync_api import Page

from bayesbook.paths import book_root
from bayesbook.publish.chromium import chromium
from bayesbook.publish.files import pages
from benchmarks.hosting import Host, hosted
from benchmarks.phone import phone
from benchmarks.ready import WATCH

_QUIET_SECONDS = 0.5
_PATIENCE_SECONDS = 90
_PICTURES_AND_MODULES = """[...document.querySelectorAll('img[src*="?v="], [data-module]')].map(e =>
  e.src ?? new URL(`${e.dataset.module}.js`, document.querySelector('[data-versions]').src).href)"""
_IS_SHOWN = "!document.documentElement.matches('.settling, .awaiting-fonts')"
_ARE_HELD = """urls => Promise.all(urls.map(url => caches.match(url, {ignoreSearch: true})))
  .then(found => found.every(Boolean))"""


def wait_until_held(page: Page, urls: list[str]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not page.evaluate(_ARE_HELD, sorted(set(urls))):
        if time.monotonic() > deadline:
            raise TimeoutError(f"the service worker did not keep all of {set(urls)}")
        page.wait_for_timeout(50)


def wait_until_kept(page: Page, host: Host) -> None:
    """Until the service worker holds the page and the network has gone quiet."""
    wait_until_held(page, [page.url])
    _wait_until_quiet(page, host)


def _wait_until_quiet(page: Page, host: Host) -> None:
    while time.monotonic() - host.last_request < _QUIET_SECONDS:
        page.wait_for_timeout(50)


def kilobytes_when_quiet(page: Page, host: Host) -> float:
    _wait_until_quiet(page, host)
    return sum(size for _, size in host.sent) / 1000


def first_load(page: Page, host: Host, path: str) -> dict[str, float]:
    """Counted at the server, so that what the service worker fetches is included."""
    host.sent.clear()
    page.add_init_script(path=WATCH)
    page.goto(host.url + path)
    page.wait_for_function(_IS_SHOWN, timeout=_PATIENCE_SECONDS * 1000)
    wait_until_held(page, [page.url])
    kilobytes = kilobytes_when_quiet(page, host)
    return {"kB": kilobytes, "layout_shift": round(page.evaluate("watch.shift"), 4)}


def start_reading(page: Page) -> None:
    """The reader's first move fetches the pictures and scripts further down."""
    page.keyboard.press("Shift")
    wait_until_held(page, page.evaluate(_PICTURES_AND_MODULES))


def measure() -> dict[str, Any]:
    site = book_root() / "_build" / "html"
    loads = {}
    with hosted(site) as host, chromium() as browser:
        for name in (path.relative_to(site).as_posix() for path in pages(site)):
            with phone(browser, slow=True) as page:
                loads[name] = first_load(page, host, name)
                start_reading(page)
                loads[name]["kB_once_read"] = kilobytes_when_quiet(page, host)
    return {
        "max_page_kB": max(load["kB"] for load in loads.values()),
        "max_kB_once_read": max(load["kB_once_read"] for load in loads.values()),
        "max_layout_shift": max(load["layout_shift"] for load in loads.values()),
        "pages": loads,
    }

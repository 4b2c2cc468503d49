import gc
import os
import re
import threading
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import settings

from bayesbook.publish import pyodide
from bayesbook.publish.chromium import HEADLESS_SHELL, chromium
from bayesbook.publish.serving import make_server

ROOT = Path(__file__).resolve().parents[1]
OUTSIDE = re.compile(r"^(https?|wss?)://(?!127\.0\.0\.1[:/])")
# The fixtures that make a test slow, with the seconds that such a test roughly takes.
SLOW_FIXTURES = {"builds": 25, "runtime": 12, "sheets": 5, "run": 2, "browser": 2, "site": 1}

# The tests make millions of small objects, and the collector would look through them too often.
gc.set_threshold(50_000)
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Marks the slow tests, and starts the longest files first so that workers finish together."""
    seconds = Counter()
    for item in items:
        cost = max((SLOW_FIXTURES.get(name, 0) for name in item.fixturenames), default=0)
        if cost:
            item.add_marker("slow")
        seconds[item.path] += cost or 0.2
    result = yield
    items.sort(key=lambda item: (-seconds[item.path], item.path))
    return result


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test of a page spends a while waiting for it."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    # All that has been imported stays to the end, so the collector need not search it again.
    gc.freeze()


@pytest.fixture(scope="session")
def builds():
    """A fixture that builds a book of its own asks for this, and so counts as slow."""


@pytest.fixture(scope="session")
def pyodide_release():
    folder = os.environ.get("BAYESBOOK_TEST_PYODIDE") or os.environ.get("BAYESBOOK_PYODIDE")
    return Path(folder).resolve() if folder else None


@pytest.fixture(scope="session")
def runtime(pyodide_release):
    if pyodide_release is None:
        pytest.skip(
            "THE LIVE PYTHON TESTS DID NOT RUN: set BAYESBOOK_TEST_PYODIDE to a folder that holds "
            f"the Pyodide {pyodide.VERSION} release"
        )
    return pyodide_release


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def site():
    """The built book. Tests read it and never change it."""
    folder = ROOT / "_build" / "html"
    if not (folder / "index.html").exists():
        pytest.fail("the book is not built: run `make test`, or `jupyter-book build .` first")
    return folder


@pytest.fixture(scope="session")
def serve():
    """Serves a folder on loopback and gives its address, with a closing slash."""
    with ExitStack() as stack:

        def start(folder):
            server = stack.enter_context(make_server(folder, 0))
            threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
            stack.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_port}/"

        yield start


@pytest.fixture(scope="session")
def site_url(site, serve):
    """The built book under a sub-path, as on GitHub Pages."""
    return serve(site.parent) + f"{site.name}/"


@pytest.fixture(scope="session")
def browser():
    with chromium(HEADLESS_SHELL) as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """Opens a phone-sized page in a fresh profile; takes Playwright's context options.

    Requests that leave loopback are blocked. They, and uncaught script errors, fail the test.
    """
    contexts, faults = [], []

    def block(route):
        faults.append(f"request to {route.request.url}")
        route.abort()

    def open_page(**options):
        defaults = {"viewport": {"width": 360, "height": 740}, "service_workers": "block"}
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.route(OUTSIDE, block)
        context.on("weberror", lambda event: faults.append(str(event.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()

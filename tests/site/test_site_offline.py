"""The service worker, against a host that caches as GitHub Pages does and can go away."""

import random
import re
import shutil
from functools import cache

import pytest
from live.cells import LAB, edit, press
from playwright.sync_api import expect
from waiting import SHOWN, wait_for

from bayesbook.locale import catalogue
from bayesbook.publish import assets, offline
from bayesbook.publish.files import read, write
from benchmarks.hosting import hosted
from benchmarks.phone import phone
from benchmarks.weight import start_reading, wait_until_held, wait_until_kept

WORDS = catalogue("theme")
INTRODUCTION = "chapters/01-introduction.html"
ERRATA = "chapters/errata.html"
FIGURES = "chapters/06-figures.html"
# A short book is quicker to publish.
KEPT = {"index.html", "search.html", INTRODUCTION, FIGURES, ERRATA, LAB}
WORKER_STATE = """async () => {
  const {installing, waiting, active} = await navigator.serviceWorker.getRegistration();
  return !installing && !waiting && active.state == 'activated' && (await caches.keys());
}"""
IS_KEPT_IN_TIME = """async () => {
  const loaded = performance.getEntriesByType('resource').map(entry => entry.name);
  const urls = [location.href, ...loaded.filter(url => url.includes('?v='))];
  for (let tries = 0; tries < 3000; tries++) {
    const found = await Promise.all(urls.map(url => caches.match(url, {ignoreSearch: true})));
    if (found.every(Boolean) && navigator.serviceWorker.controller) return true;
    await new Promise(resolve => setTimeout(resolve, 20));
  }
}"""
LOAD_TERMS = """() => {
  const versions = JSON.parse(document.querySelector('[data-versions]').dataset.versions);
  return fetch(`../_static/terms.js?v=${versions['_static/terms.js']}`)
    .then(response => response.text(), () => 'refused');
}"""


@pytest.fixture
def host(tmp_path):
    with hosted(tmp_path) as host:
        yield host


@pytest.fixture
def reader(browser):
    # Not `page`: its guard on requests turns the HTTP cache off. The browser resolves no host.
    with phone(browser, slow=False) as page:
        yield page


@pytest.fixture(scope="module")
def edition(site, tmp_path_factory):
    """Makes a short copy of the book, once for each mark that its pages and scripts carry."""

    @cache
    def make(mark):
        copy = tmp_path_factory.mktemp(mark)
        left_out = shutil.ignore_patterns("downloads", "pyodide", "chapters", "_solutions", "desk")
        shutil.copytree(site, copy, ignore=left_out, dirs_exist_ok=True)
        shutil.copytree(site / "_static/code/chapters", copy / "_static/code/chapters")
        (copy / "chapters").mkdir()
        for name in KEPT:
            write(copy / name, read(site / name).replace("<body", f'<body data-mark="{mark}"'))
        for script in list((copy / "_static").rglob("*.js")):
            write(script, f'{read(script)}\nself.mark="{mark}"')
        (copy / "_static/desk").mkdir()
        (copy / "_static/desk/heavy.bin").write_bytes(random.Random(0).randbytes(200_000))
        assets.link_pages(copy)
        offline.write_edition(copy)
        return copy

    return make


@pytest.fixture
def publish(edition, host):
    def publish(folder, mark):
        shutil.copytree(edition(mark), host.folder / folder, dirs_exist_ok=True)
        return f"{host.url}{folder}/"

    return publish


def glance(reader, url):
    reader.goto(url)
    wait_for(reader, SHOWN)
    assert reader.evaluate(IS_KEPT_IN_TIME)


def read_online(reader, host, url):
    glance(reader, url)
    start_reading(reader)
    wait_until_kept(reader, host)


def disconnect(reader, host):
    host.reachable = False
    reader.context.new_cdp_session(reader).send("Network.clearBrowserCache")


def assert_shows_edition(reader, url, mark):
    reader.goto(url)
    assert reader.get_attribute("body", "data-mark") == mark
    assert reader.wait_for_function("self.mark").json_value() == mark


def assert_explorer_starts(reader):
    wait_for(reader, SHOWN)
    explorer = reader.locator("[data-explorer]").first
    explorer.evaluate("explorer => explorer.scrollIntoView()")
    expect(explorer).to_have_attribute("data-ready", "", timeout=60_000)
    expect(explorer).to_be_in_viewport()


def save_whole_book(reader, book):
    reader.goto(book)
    reader.click("[data-save-book]")
    expect(reader.locator(".save-book [role=status]")).to_have_text(
        WORDS["save"]["done"], timeout=60_000
    )


def wait_for_new_edition(reader, old_caches, *, alone=False):
    """With `alone`, also until the old edition's cache is gone."""
    reader.evaluate("navigator.serviceWorker.getRegistration().then(worker => worker.update())")
    for _ in range(2000):
        names = set(reader.evaluate(WORKER_STATE) or old_caches)
        if names - set(old_caches) and not (alone and names & set(old_caches)):
            return
        if names - set(old_caches):
            # The old cache stays while the page that was left is still closing, so ask again.
            reader.evaluate("navigator.serviceWorker.dispatchEvent(new Event('controllerchange'))")
        reader.wait_for_timeout(30)
    pytest.fail("the old edition was never replaced")


def test_a_visited_page_opens_offline_with_its_lazy_bundles(reader, host, publish):
    book = publish("book", "one")
    read_online(reader, host, book + FIGURES)
    assert [path for path, _ in host.sent if path.endswith(".html")] == [
        "/book/chapters/06-figures.html"
    ]
    disconnect(reader, host)
    failed = []
    reader.on("requestfailed", lambda request: failed.append(request.url))
    assert_shows_edition(reader, book + FIGURES, "one")
    assert_explorer_starts(reader)
    assert failed == []

    host.reachable = True
    read_online(reader, host, book + "search.html")
    disconnect(reader, host)
    reader.goto(book + ERRATA)
    expect(reader.locator("h1")).to_have_text(WORDS["offline"]["title"])
    # The search page was kept too, but not its index.
    expect(reader.locator("a")).to_have_attribute("href", book + FIGURES)


def test_a_page_reached_with_a_query_is_sent_once(reader, host, publish):
    glance(reader, publish("book", "one") + f"{FIGURES}?from=a-link")
    wait_until_kept(reader, host)
    assert [path for path, _ in host.sent if path.endswith(".html")] == [f"/book/{FIGURES}"]


def test_one_button_saves_the_book_at_its_stated_size_and_it_follows_a_new_edition(
    reader, host, publish
):
    book = publish("book", "one")
    save_whole_book(reader, book)
    promised = int(re.search(r"(\d+) kB", reader.inner_text("[data-save-book]"))[1])
    assert sum(size for _, size in host.sent) / 1000 == pytest.approx(promised, rel=0.05)
    assert not any("_static/desk/" in path for path, _ in host.sent)
    assert "_static/desk/" not in reader.content()
    disconnect(reader, host)
    assert_shows_edition(reader, book + INTRODUCTION, "one")
    reader.goto(book + "search.html?q=posterior")
    expect(reader.locator("#search-results a").first).to_be_visible()
    reader.goto(book)
    status = reader.locator(".save-book [role=status]")
    expect(status).to_have_text(WORDS["save"]["done"])

    host.reachable = True
    old_caches = reader.evaluate("caches.keys()")
    assert_shows_edition(reader, book, "one")
    publish("book", "two")
    # The HTTP cache still holds the first edition, and calls it fresh.
    assert_shows_edition(reader, book, "two")
    expect(status).to_have_text(WORDS["save"]["done"], timeout=60_000)
    wait_for_new_edition(reader, old_caches, alone=True)
    disconnect(reader, host)
    assert_shows_edition(reader, book + INTRODUCTION, "two")
    assert len(reader.evaluate("caches.keys()")) == 1


def test_a_save_that_fails_says_so_and_can_be_repeated(reader, host, publish):
    glance(reader, publish("book", "one") + "index.html")
    status = reader.locator(".save-book [role=status]")
    for host.reachable, message in ((False, "failed"), (True, "done")):
        reader.click("[data-save-book]")
        expect(status).to_have_text(WORDS["save"][message], timeout=60_000)


def assert_the_open_page_keeps_its_own_editions_scripts(reader, old_caches):
    assert reader.evaluate(LOAD_TERMS).endswith('"one"')
    wait_for_new_edition(reader, old_caches)
    reader.context.new_cdp_session(reader).send("Network.clearBrowserCache")
    assert reader.evaluate(LOAD_TERMS).endswith('"one"')
    assert_explorer_starts(reader)
    assert reader.evaluate("[self.mark, document.body.dataset.mark]") == ["one", "one"]


def test_a_new_edition_spares_an_open_page_another_book_and_other_caches(reader, host, publish):
    outer, inner = publish("book", "one"), publish("book/inner", "one")
    glance(reader, outer + ERRATA)
    outer_caches = reader.evaluate("caches.keys()")
    reader.evaluate("caches.open('bayesbook:/book/:python').then(Boolean)")
    glance(reader, inner + ERRATA)
    read_online(reader, host, outer + INTRODUCTION)
    all_caches = reader.evaluate("caches.keys()")
    publish("book", "two")
    assert_the_open_page_keeps_its_own_editions_scripts(reader, all_caches)

    reader.goto(outer + ERRATA)
    wait_for_new_edition(reader, outer_caches, alone=True)
    disconnect(reader, host)
    assert_shows_edition(reader, inner + ERRATA, "one")
    assert_shows_edition(reader, outer + ERRATA, "two")
    assert "bayesbook:/book/:python" in reader.evaluate("caches.keys()")


@pytest.mark.parametrize("has_typed", [False, True])
def test_a_page_whose_script_is_gone_moves_to_the_new_edition(reader, host, publish, has_typed):
    glance(reader, publish("book", "one") + FIGURES)
    publish("book", "two")
    if has_typed:
        reader.locator("main input").first.dispatch_event("input")
    reader.locator("[data-explorer]").first.evaluate("explorer => explorer.scrollIntoView()")
    if has_typed:
        expect(reader.locator(".new-edition")).to_be_in_viewport(timeout=60_000)
        assert reader.get_attribute("body", "data-mark") == "one"
        reader.click(".new-edition button")
    ready = reader.locator("[data-mark=two] [data-explorer][data-ready]").first
    expect(ready).to_be_in_viewport(timeout=60_000)


def test_python_whose_script_is_gone_offers_the_new_edition_and_keeps_the_edit(
    reader, host, publish
):
    # The download never ends, so the missing script is the only news.
    reader.add_init_script(
        """const ask = fetch;
        fetch = (url, how) => /pyodide/.test(url) ? new Promise(() => {}) : ask(url, how);"""
    )
    glance(reader, publish("book", "one") + LAB)
    cell = reader.locator(".cell").first
    edit(cell, "mine = 1")
    publish("book", "two")
    press(cell, "run")
    reader.click(".new-edition button", timeout=60_000)
    expect(reader.locator("[data-mark=two] .cell textarea")).to_have_value("mine = 1")


def test_a_file_that_was_on_its_way_when_the_worker_took_over_is_kept(new_page, site):
    page, held, path = new_page(service_workers="allow"), [], "_static/desk/python.zip"
    page.route(f"**/{path}", lambda route: held.append(route))
    page.add_init_script(f"self.arrival = fetch('/{path}').then(reply => reply.blob())")
    with hosted(site) as host:
        page.goto(f"{host.url}licences.html")
        page.wait_for_function("navigator.serviceWorker.controller")
        wait_until_kept(page, host)
        held[0].continue_()
        page.evaluate("arrival.then(() => {})")
        wait_until_held(page, [host.url + path])

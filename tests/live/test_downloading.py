"""What a reader is told when Python does not arrive, against a stand-in server on loopback."""

import pytest
from answers.student import show_only
from live.cells import (
    EXERCISES,
    LAB,
    edit,
    named,
    output,
    press,
    replace_worker,
    run,
    stated_megabytes,
)
from playwright.sync_api import expect

from bayesbook.publish import pyodide

WASM = "pyodide.asm.wasm"


def log_in(handler, content):
    handler.send(b"<html>Please log in</html>", "text/html")


def send_half(handler, content):
    handler.send(content[: len(content) // 2])


def go_silent(handler, content):
    handler.send(content[: len(content) // 2], length=len(content))
    handler.rfile.read()  # until the browser hangs up


def hang_up(handler, content):
    pass


def cached_sizes(page):
    script = """async (name) => {
      const cache = await caches.open(name), sizes = {};
      for (const { url } of await cache.keys())
        sizes[url.split("/").pop()] = (await (await cache.match(url)).blob()).size;
      return sizes;
    }"""
    return page.evaluate(script, f"pyodide-{pyodide.VERSION}")


def test_each_failure_is_named_and_none_is_kept(page, campus, runtime, site):
    size = {path.name: path.stat().st_size for path in runtime.iterdir()}
    (numpy,) = pyodide.package_files(runtime, "numpy")
    after_wasm = size["python_stdlib.zip"] + size[numpy]
    page.clock.install()
    show_only(page, ".cell")
    page.goto(campus.url + LAB)
    cell = page.locator(".cell").first

    for fault, words in [(log_in, "অসম্পূর্ণ"), (send_half, "অসম্পূর্ণ"), (hang_up, "নামানো গেল না")]:
        campus.faults[WASM] = fault
        expect(run(cell)).to_contain_text(f"({WASM}) {words}")
        assert stated_megabytes(output(cell)) == round((size[WASM] + after_wasm) / 1e6, 1)
        assert WASM not in cached_sizes(page)

    campus.faults[WASM] = go_silent
    press(cell, "run")
    left = size[WASM] / 2 + after_wasm
    halfway = 1 - left / (size[WASM] + after_wasm)
    page.wait_for_function(f"document.querySelector('.cell progress').value > {halfway - 1e-6}")
    page.clock.fast_forward(31_000)
    expect(output(cell)).to_contain_text("আটকে গেছে")
    assert stated_megabytes(output(cell)) == round(left / 1e6, 1)
    assert stated_megabytes(cell.locator("[data-run]")) == round(left / 1e6, 1)

    campus.faults = {numpy: hang_up}
    campus.asked.clear()
    expect(run(cell)).to_contain_text(f"({numpy}) নামানো গেল না")
    assert campus.asked[0] == (WASM, size[WASM] // 2)
    assert cached_sizes(page) == {name: size[name] for name in pyodide.CORE_FILES}

    # Every file arrives, and then the wasm fails to start.
    campus.faults = {}
    refusal = "WebAssembly.instantiateStreaming = async () => { throw new RangeError('memory') };"
    replace_worker(page, refusal + (site / "_static" / "python.js").read_text(encoding="utf-8"))
    expect(run(cell)).to_contain_text("Python বন্ধ হয়ে গেছে")
    expect(cell.locator("[data-run]")).to_have_text("চালান")


def test_a_browser_that_cannot_run_python_says_so_and_downloads_nothing(page, campus):
    page.add_init_script("WebAssembly.validate = () => false")
    show_only(page, ".cell")
    page.goto(campus.url + LAB)
    cell = page.locator(".cell").first
    expect(run(cell)).to_contain_text("এই ব্রাউজারে Python চলে না")
    expect(cell.locator("[data-run]")).to_have_text("চালান")
    assert campus.asked == []


def test_buttons_state_what_the_files_weigh_for_one_exercise_alone(page, site_url, runtime):
    show_only(page, ".cell")
    page.goto(site_url + EXERCISES)
    edit(named(page, "ex-12/1"), "import scipy, matplotlib\na, b = 3, 4")
    cell = named(page, "ex-13/1")
    weight = "size" if cell.locator("[data-own-runtime]").count() else "sent"
    core = sum(file[weight] for file in pyodide.RELEASE["files"] if "core" in file["parts"])
    for package in ("numpy", "scipy", "matplotlib"):
        edit(cell, f"import {package}\nprint(a, b)")
        files = pyodide.package_files(runtime, package)
        size = core + sum((runtime / name).stat().st_size for name in files)
        assert stated_megabytes(cell.locator("[data-run]")) == pytest.approx(size / 1e6, abs=0.2)


def test_a_page_opened_from_disk_says_why_it_cannot_run(page, site):
    show_only(page, ".cell")
    page.goto((site / LAB).as_uri())
    expect(run(page.locator(".cell").first)).to_contain_text("সরাসরি ফাইল থেকে খোলা")

"""Real Pyodide in a real browser. Each start is slow, so a test makes several checks."""

import contextlib
import io
import re
from pathlib import Path

import pytest
from answers.student import come_to_rest, show_only
from live.cells import (
    EXERCISES,
    LAB,
    PATIENCE,
    edit,
    named,
    press,
    replace_worker,
    run,
    spare_pyodide,
    stated_megabytes,
)
from playwright.sync_api import expect

from bayesbook.locale import catalogue
from bayesbook.proof.lab_output import read_printed
from bayesbook.proof.published import read_published
from bayesbook.publish import pyodide

WORDS = catalogue("live")
INTEGERS = Path(__file__).with_name("integers.txt").read_text(encoding="utf-8")


def on_a_desktop(code):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(code, {})
    return printed.getvalue()


def test_the_lab_prints_its_published_numbers_in_any_order(page, site_url, runtime, root, fetched):
    show_only(page, ".cell")
    page.goto(site_url + LAB)
    page.keyboard.press("Shift")
    page.locator("[data-run][aria-disabled]").first.wait_for(state="attached")
    come_to_rest(page)
    assert fetched == []
    published = read_published(root)["lab"]

    def check(part):
        printed = run(page.locator(f".cell.tag_{part}")).locator("pre")
        assert read_printed(printed.text_content()) == published[part]

    check("part4")
    assert set(fetched) == {*pyodide.CORE_FILES, *pyodide.package_files(runtime, "numpy")}
    assert stated_megabytes(page.locator(".cell.tag_part1 [data-run]")) == pytest.approx(19.6)
    for part in ("part3", "part2_all_at_once", "part1", "part2"):
        check(part)
    expect(page.get_by_text(WORDS["narrowIntegers"])).to_have_count(0)

    # The data are drawn again, for a shorter chain. The first picture of all has a Bengali title.
    chain = page.locator(".cell.tag_part4")
    edit(chain, "draws, _ = metropolis(log_posterior, start=3.0, step=0.6, size=500, rng=rng)")
    plot = page.locator(".cell.tag_plot").first
    titled = plot.locator("pre").first.text_content().replace("ax.legend()", "plt.title('গড়')")
    # The same run, since each is slow, tries 64-bit integers and then one that cannot be had.
    more = ["plt.show()", "print(f'{data.mean():.4f}')", INTEGERS, "np.random.randint(10**10)"]
    edit(plot, "\n".join([titled, *more]))
    shown = run(plot)
    assert shown.locator("img").evaluate("img => img.decode().then(() => img.naturalWidth)") > 300
    printed, traceback = shown.locator("pre").all_text_contents()
    assert printed == f"{published['part4']['xbar']}\n{on_a_desktop(INTEGERS)}"
    assert "out of bounds for int32" in traceback
    for note in ("noLetter", "narrowIntegers"):
        expect(shown).to_contain_text(WORDS[note])

    page.goto(site_url + EXERCISES)
    for number in (12, 13, 14):
        page.locator(f"#ex-{number} .cell").scroll_into_view_if_needed()
        expect(page.locator(f"#ex-{number} .cell [data-run]")).to_have_text("চালান")
    assert len(fetched) == len(set(fetched))


def spoil_cache(page):
    """As the first edition could leave it: bad files, and its mark that all was well."""
    script = """async (name) => {
      const cache = await caches.open(name);
      await cache.put("/pyodide/pyodide.asm.wasm", new Response("<html>Please log in</html>"));
      await cache.put("/pyodide/pyodide.asm.js", new Response("var _createPyodideModule = ("));
      await cache.put("/pyodide/kept/core", new Response());
    }"""
    page.evaluate(script, f"pyodide-{pyodide.VERSION}")


def pose_as_an_ipad(page, site):
    """A stand-in: its worker calls itself a Mac, and dies of the module that crashes an iPad."""
    ipad = """Object.defineProperty(WorkerNavigator.prototype, "platform", { value: "MacIntel" });
    for (const name of ["Suspending", "Suspender", "promising"]) delete WebAssembly[name];
    WebAssembly.Module = new Proxy(WebAssembly.Module, { construct(Module, [bytes]) {
      const usesGarbageCollection = bytes.length < 200 && bytes.join().includes(",251,20,");
      if (usesGarbageCollection) postMessage({ kind: "crashed" });
      return new Module(bytes);
    } });"""
    replace_worker(page, ipad + (site / "_static" / "python.js").read_text(encoding="utf-8"))


def test_neither_an_ipad_a_bad_cache_nor_a_readers_mistakes_do_harm(page, campus, site):
    pose_as_an_ipad(page, site)
    show_only(page, ".cell")
    page.goto(campus.url + LAB)
    spoil_cache(page)
    earlier, cell = named(page, "lab-part-1/1"), named(page, "lab-part-2/1")
    edit(named(page, "sec-5-1/1"), "import sys\nsample = [3, 1, 2]\nexit()")
    edit(earlier, "sample.sort()\nsys.float_info = None")
    edit(cell, "print('<b>গড়</b>', sample, sys.float_info and 'clean', end='')\ninput()")
    shown = run(cell)
    expect(shown.locator("pre").first).to_have_text("<b>গড়</b> [1, 2, 3] None")
    expect(shown.locator(".traceback")).to_contain_text('"এই ঘর", line 2')
    expect(shown).to_contain_text("মানটি কোডেই লিখে দিন")

    stale = shown.get_by_text(WORDS["stale"])
    for action, marks in [("reset", 1), ("undo", 0), ("reset", 1)]:
        press(earlier, action)
        expect(stale).to_have_count(marks)
    edit(cell, "print(sample, sys.float_info and 'clean')\nwhile True: print('flood' * 10)")
    press(cell, "run")
    expect(shown).to_contain_text("ফল খুব বড়", timeout=PATIENCE)
    expect(shown).to_contain_text("[3, 1, 2] clean")
    expect(stale).to_have_count(0)
    assert len(shown.text_content()) < 21_000
    press(cell, "stop")
    expect(shown).to_contain_text("থামানো হয়েছে")

    spare_pyodide(page)
    edit(earlier, "x = 1\nx / 0")
    expect(run(cell)).to_contain_text(re.compile(r'1 ঘর ওপরে", line 2.*x / 0.*ZeroDiv', re.S))
    shown.get_by_role("button").click()
    expect(earlier.locator("[data-run]")).to_be_focused()
    assert campus.asked == [(name, 0) for name in pyodide.CORE_FILES]

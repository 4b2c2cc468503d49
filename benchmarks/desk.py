"""One homework at the desk, from roster to feedback: the instructor's actions, and their time."""

import base64
import csv
import io
import json
import os
import random
import statistics
import struct
import tempfile
import time
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import date, timedelta
from pathlib import Path

from playwright.sync_api import BrowserContext, Locator, Page, Route, expect

from bayesbook.classroom.record import assignment
from bayesbook.errors import UserError
from bayesbook.paths import PACKAGE, book_root
from bayesbook.publish.chromium import chromium
from benchmarks.hosting import hosted

CLASS_SIZES = (120, 1200)
_CDN = "https://cdn.jsdelivr.net/pyodide/"
_PATIENCE_MS = 600_000
_BARE_PYODIDE = """(cdn) => new Promise((done, fail) => {
  const code = `import("${cdn}pyodide.mjs").then((module) => module.loadPyodide())
    .then((python) => postMessage(python.runPython("1 + 1")))`;
  const script = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  Object.assign(new Worker(script, { type: "module" }), { onmessage: () => done(), onerror: fail });
})"""
_ONCE_IDLE = """() => document.querySelector("[data-screen]:not([aria-busy]) .desk-bar")
  && { said: document.querySelector(".desk-status").innerText }"""
_STARTS = 3


def day_in(days: int) -> str:
    return str(date.today() + timedelta(days))


def answer_for_the_cdn(context: BrowserContext, release: Path) -> None:
    def send(route: Route) -> None:
        name = route.request.url.rpartition("/")[2]
        route.fulfill(path=release / name, headers={"Access-Control-Allow-Origin": "*"})

    context.route(f"{_CDN}**", send)


class Instructor:
    """Works the desk, and counts each press, choice of a file and box filled in."""

    def __init__(self, page: Page, folder: Path) -> None:
        self.page, self.folder, self.actions = page, folder, 0
        page.set_default_timeout(_PATIENCE_MS)

    def find(self, selector: str) -> Locator:
        return self.page.locator(f"[data-desk] {selector}").first

    def wait(self) -> str:
        """Until the desk is idle. Gives what it said."""
        return str(self.page.wait_for_function(_ONCE_IDLE, polling=10).json_value()["said"])

    def press(self, selector: str) -> str:
        self.actions += 1
        self.find(selector).click()
        return self.wait()

    def type(self, selector: str, text: str) -> str:
        self.actions += 1
        self.find(selector).fill(text)
        self.find(selector).blur()
        return self.wait()

    def drop(self, op: str, path: Path) -> str:
        self.actions += 1
        self.find(f"input[type=file][data-op={op}]").set_input_files(path)
        return self.wait()

    def download(self, selector: str) -> Path:
        with self.page.expect_download() as download:
            self.press(selector)
        path = self.folder / download.value.suggested_filename
        download.value.save_as(path)
        return path

    def set_homework(self, exercises: list[int], title: str, due: str) -> Path:
        for number in exercises:
            self.press(f"[data-op=pick][data-number='{number}']")
        self.type("[data-name=title]", title)
        self.type("[data-name=day]", due)
        return self.download("[data-op=create]")


def form_export(saved: bytes) -> str:
    """The class's codes for the homework in a file that the desk saved."""
    return class_codes(zipfile.ZipFile(io.BytesIO(saved)).read(assignment.ASSIGNMENT))


def code_of(tag: str, key: bytes, texts: Iterable[str]) -> str:
    """As `homework.html` gives it. The `texts` are the roll, the name and each answer."""
    payload = bytes.fromhex(tag) + key + bytes(4) + "\x1f".join(texts).encode()
    letters = base64.b32encode(payload + struct.pack(">I", zlib.crc32(payload))).decode()
    return f"BB1-{letters.rstrip('=')}"


def class_codes(stored: bytes) -> str:
    """A form's export with a code from every student, and a fifth of the answers wrong."""
    homework = assignment.load(stored)
    rng, text = random.Random(1), io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["Timestamp", "Code"])
    for sheet in homework.sheets:
        values = (
            float(f.answer) * (0.9 if rng.random() < 0.2 else 1) for f in sheet.fields.values()
        )
        texts = [sheet.student.id, sheet.student.name, *(f"{v:.6g}" for v in values)]
        writer.writerow([f"{day_in(0)} 00:00:00", code_of(homework.tag, rng.randbytes(16), texts)])
    return text.getvalue()


def _one_homework(desk: Instructor, size: int) -> dict[str, float]:
    seconds: dict[str, float] = defaultdict(float)

    @contextmanager
    def timed(step: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        seconds[f"{step}_seconds"] = round(time.perf_counter() - start, 1)

    roster, export = desk.folder / "roster.csv", desk.folder / "form.csv"
    rows = "".join(f"{number:04},নমুনা শিক্ষার্থী\n" for number in range(1, size + 1))
    roster.write_text(f"রোল,নাম\n{rows}", encoding="utf-8")
    with timed("start"):
        desk.press("[data-start]")
    with timed("set"):
        desk.drop("roster", roster)
        class_file = desk.set_homework([5, 7, 13], "STAT-201", day_in(14))
    saved = desk.download("[data-name=save]").read_bytes()
    export.write_text(form_export(saved), encoding="utf-8")
    with timed("mark"):
        desk.drop("add", export)
    with timed("hand_back"):
        desk.download("[data-name='marks.xlsx']")
        feedback = desk.download("[data-name='feedback.html']")
    if desk.page.locator("[data-total]").filter(has_not_text="–").count() != size:
        raise UserError("the desk did not mark every student")
    sizes = {f"{path.stem}_kB": round(path.stat().st_size / 1e3) for path in (class_file, feedback)}
    return {"actions": desk.actions, **seconds, **sizes}


def _start_ratio(desk_page: Callable[[], AbstractContextManager[Instructor]], cdn: str) -> float:
    """From the press to the first screen, over a bare Pyodide's start. Each is a first visit."""

    def seconds(start: Callable[[Instructor], object]) -> float:
        with desk_page() as desk:
            expect(desk.find("[data-start]")).to_be_enabled()
            begun = time.perf_counter()
            start(desk)
            return time.perf_counter() - begun

    def whole(desk: Instructor) -> None:
        desk.find("[data-start]").click()
        desk.page.wait_for_function("document.querySelector('.desk-bar') !== null")

    def bare(desk: Instructor) -> None:
        desk.page.evaluate(_BARE_PYODIDE, cdn)

    return round(statistics.median(seconds(whole) / seconds(bare) for _ in range(_STARTS)), 2)


def measure() -> dict[str, object]:
    if not (release := os.environ.get("BAYESBOOK_TEST_PYODIDE")):
        raise UserError("the desk's benchmark needs BAYESBOOK_TEST_PYODIDE: see docs/building.md")
    version = json.loads((PACKAGE / "publish" / "pyodide.json").read_bytes())["version"]
    with hosted(book_root() / "_build" / "html") as host, chromium() as browser:

        @contextmanager
        def desk_page() -> Iterator[Instructor]:
            with browser.new_context() as context, tempfile.TemporaryDirectory() as scratch:
                answer_for_the_cdn(context, Path(release))
                page = context.new_page()
                page.goto(f"{host.url}chapters/desk.html")
                yield Instructor(page, Path(scratch))

        results: dict[str, object] = {
            "start_ratio": _start_ratio(desk_page, f"{_CDN}v{version}/full/")
        }
        for size in CLASS_SIZES:
            with desk_page() as desk:
                results[f"students_{size}"] = _one_homework(desk, size)
    return results


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))

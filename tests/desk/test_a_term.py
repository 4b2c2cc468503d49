"""A class taken through the desk in a browser, with a mock form on loopback and no command."""

import csv
import io
import secrets
import threading
import zipfile
from contextlib import contextmanager
from functools import partial
from html import escape
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook
from playwright.sync_api import expect

from bayesbook.classroom.record import assignment
from bayesbook.cli import main
from bayesbook.publish.desk_archive import EXAMPLE
from benchmarks.desk import Instructor, code_of, day_in
from benchmarks.hosting import hosted

CDN = "https://cdn.jsdelivr.net/pyodide/"
NAMES = {f"00{roll}": f"নমুনা {letter}" for roll, letter in enumerate("কখগঘ", 1)}

SECOND_TAP = """() => addEventListener("click", ({clientX, clientY}) => {
  const screen = document.querySelector("[data-screen]");
  new MutationObserver((_, observer) => {
    observer.disconnect();
    const under = document.elementFromPoint(clientX, clientY);
    window.secondTap = under.dataset.value;
    under.dispatchEvent(new MouseEvent("click", {detail: 1, bubbles: true, cancelable: true}));
  }).observe(screen, {attributeFilter: ["aria-busy"]});
}, {once: true})"""


class MockForm(BaseHTTPRequestHandler):
    """One question, filled from the link and exported as Google Forms does."""

    def do_GET(self):
        (code,) = parse_qs(urlsplit(self.path).query).get("entry.7", [""])
        self.reply(f'<form method="post"><input name="code" value="{escape(code)}"><button>Submit')

    def do_POST(self):
        typed = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self.server.rows.append([self.server.clock, *typed["code"]])
        self.reply("<p id=recorded>Recorded")

    def reply(self, html):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(html.encode())

    def log_message(self, *_):
        pass


class Mirror(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving(handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def mirror(runtime):
    """Pyodide on loopback. Passing its 30 MB through Playwright instead takes seconds."""
    with serving(partial(Mirror, directory=runtime)) as server:
        yield server.url


@pytest.fixture
def form(tmp_path):
    def export():
        text, path = io.StringIO(), tmp_path / "form.csv.zip"
        csv.writer(text).writerows(server.rows)
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("form.csv", text.getvalue())
        return path

    with serving(MockForm) as server:
        server.rows, server.export = [["Timestamp", "কোড"]], export
        server.clock = f"{day_in(0)} 00:00:00"
        yield server


@pytest.fixture(autouse=True)
def patience():
    """On a busy machine, Pyodide's first use of a library outlasts `expect`'s five seconds."""
    expect.set_options(timeout=120_000)
    yield
    expect.set_options(timeout=None)


def tag_and_key(desk):
    saved = assignment.load(
        zipfile.ZipFile(desk.download("[data-name=save]")).read("assignment.json")
    )
    return saved.tag, {
        sheet.student.id: {name: f"{f.answer:.{f.decimals}f}" for name, f in sheet.fields.items()}
        for sheet in saved.sheets
    }


def totals(desk):
    return " ".join(desk.page.locator("[data-total]").all_inner_texts())


def test_a_term(site, mirror, builds, new_page, form, tmp_path, monkeypatch):
    def hand_in(class_file, roll, name, answers):
        phone.goto(class_file.as_uri())
        phone.fill("input[name=roll]", roll)
        phone.fill("input[name=name]", name)
        phone.keyboard.press("Enter")
        for field, text in answers.items():
            box = phone.locator(f'input[name="{field}"]')
            box.fill(text) if box.count() == 1 else box.nth(int(text) - 1).check()
        with phone.context.expect_page() as opened:
            phone.click("button[data-submit]")
        opened.value.click("button")
        opened.value.wait_for_selector("#recorded")
        opened.value.close()
        return phone.inner_text("[data-receipt]")

    def send_code(roll, answers):
        """From another phone. The code opens the feedback as a receipt does."""
        code = code_of(tag, secrets.token_bytes(16), [roll, NAMES[roll], *answers.values()])
        form.rows.append([form.clock, code])
        return code

    def to_the_mirror(route):
        location = mirror + route.request.url.rpartition("/")[2]
        route.fulfill(
            status=307, headers={"Location": location, "Access-Control-Allow-Origin": "*"}
        )

    page = new_page(viewport={"width": 1280, "height": 800}, service_workers="allow")
    page.context.route(f"{CDN}**", to_the_mirror)
    phone, sent = new_page(), []
    page.context.on("request", lambda request: sent.append((request.method, request.url)))
    desk, roster = Instructor(page, tmp_path), tmp_path / "roster.csv"
    page.set_default_timeout(120_000)
    rows = (f"{roll},{name},s{roll}@example.org\n" for roll, name in NAMES.items())
    roster.write_text("Roll,Name,Email\n" + "".join(rows), encoding="utf-8")

    with hosted(site) as host:
        page.goto(f"{host.url}chapters/desk.html")
        expect(desk.find("[data-start]")).to_contain_text("MB")
        assert not any("pyodide" in url or "python" in url for _, url in sent)
        desk.press("[data-start]")
        assert not any("numpy" in url for _, url in sent)
        expect(desk.find("[data-op=create] + [data-scipy-size]")).to_contain_text("MB")
        desk.drop("roster", roster)
        desk.type("[data-name=form]", f"{form.url}?usp=pp_url&entry.7=x")
        desk.press("[data-op=pick][data-number='3']")
        desk.type("[data-name=marks-3]", "5")
        class_file = desk.set_homework([5, 7], "প্রথম", day_in(7))
        assert class_file.name == "প্রথম-homework.html"
        assert class_file.stat().st_size < 500_000
        tag, key = tag_and_key(desk)
        owner = hand_in(class_file, "1", NAMES["001"], key["001"])
        other = send_code("002", key["002"] | {"7.variance": "999"})
        impostor = send_code("001", key["003"])
        desk.drop("add", form.export())
        assert totals(desk) == "– 5 – –"
        desk.press(f".held:has-text('{owner[:4]}') [data-value='(accept)']")
        desk.press(".held [data-value='(reject)']")

        # Marks go down a column, and a refused one outlasts the next mark and another screen.
        proof = "[data-roll='001'] [data-item='3.written']"
        desk.find(proof).focus()
        page.keyboard.type("25\n0\n")
        desk.wait()
        assert totals(desk) == "6 5 – –"
        desk.press("[data-at=term]")
        page.go_back()
        expect(desk.find(f"{proof}[aria-invalid]")).to_have_value("25")
        expect(desk.find("[data-roll='002'] [data-item='3.written']")).to_have_value("0")
        assert "লাল দাগ" in desk.press("[data-name='marks.xlsx']")
        assert not desk.press("[data-dismiss]")
        desk.type(proof, "৩")
        desk.type("[data-roll='001'] [data-topic=comment]", "সুন্দর প্রমাণ")
        known = ("blob:", "data:", host.url, CDN, mirror)
        assert all(url.startswith(known) and how == "GET" for how, url in sent)

        # The tab is closed and the network goes, and all is as it was.
        host.reachable = False
        page.context.unroute(f"{CDN}**")
        page.reload()
        desk.wait()
        assert totals(desk) == "9 5 – –"

    form.clock = f"{day_in(9)} 09:00:00"
    send_code("003", key["003"])
    desk.drop("add", form.export())
    assert totals(desk) == "9 5 6 –"
    expect(desk.find("[data-roll='003']")).to_contain_text("দেরিতে")

    phone.goto(desk.download("[data-name='feedback.html']").as_uri())
    shown = []
    for receipt in (owner, other, impostor):
        phone.fill("input[name=receipt]", receipt)
        phone.keyboard.press("Enter")
        shown.append(phone.inner_text("[data-entry]"))
        phone.click("[data-leave]")
    assert ["সুন্দর" in text for text in shown] == [True, False, False]
    assert ["পেয়েছেন 5" in text for text in shown] == [False, True, False]

    # The commands open the desk's file, and mark the same inputs the same.
    desk.press("summary:has-text('আরও ফাইল')")
    at_the_desk, saved = desk.download("[data-name='marks.csv']"), desk.download("[data-name=save]")
    arguments = ["grade", str(saved), "--withdraw", "F1", "--withdraw", "F2", str(form.export())]
    monkeypatch.setattr("bayesbook.cli.storage.styles_for", lambda _: "")  # Cutting fonts is slow.
    assert CliRunner().invoke(main, arguments, catch_exceptions=False).exit_code == 0
    by_command = saved.with_name(f"{saved.stem}-files") / "marks.csv"
    assert by_command.read_bytes() == at_the_desk.read_bytes()

    # The roster and the form serve again, and the form still holds the first homework's codes.
    desk.press("[data-at=new]")
    desk.drop("question", EXAMPLE)
    expect(page.frame_locator("[data-desk] iframe").locator("article")).to_have_count(3)
    desk.press("#desk-compose summary")
    desk.press("[name=kind][value=choice]")
    for name, text in {"title": "কোনটি", "option1": "Beta", "option2": "Gamma"}.items():
        desk.find(f"#desk-compose [name={name}]").fill(text)
    desk.find("[name=statement]").fill(r"$\frac{a}{b$")
    expect(desk.find("[data-question-preview] .desk-alert")).to_contain_text(r"\frac{a}{b")
    assert "ParseError" not in desk.find("[data-question-preview]").inner_text()
    desk.find("[name=statement]").fill(r"$\lambda$-র conjugate prior?")
    expect(desk.find("[data-question-preview] .katex")).to_be_visible()
    desk.press("[name=right][value='2']")
    desk.find("[name=solution]").fill("Gamma।")
    desk.press("[data-op=add_question]")
    expect(desk.find("[name=statement]")).to_have_value("")
    desk.type("[data-name=day]", day_in(-1))
    desk.press("[data-op=create]")
    page.keyboard.press("Escape")
    expect(desk.find("dialog")).to_be_hidden()
    desk.press("[data-op=create]")
    class_file = desk.download("dialog button")
    hand_in(class_file, "4", "Sample Gha", tag_and_key(desk)[1]["004"])
    desk.drop("add", form.export())
    desk.press("[data-op=confirm_names]")
    assert (totals(desk), page.locator(".held").count()) == ("– – – 4", 0)

    desk.press("[data-at=term]")
    book = load_workbook(desk.download("[data-name='gradebook.xlsx']")).worksheets[0]
    assert [row[2:5] for row in list(book.values)[1:]] == [
        ("s001@example.org", 9, 0),
        ("s002@example.org", 5, 0),
        ("s003@example.org", None, 0),  # The proof is still to be marked.
        ("s004@example.org", 0, 4),
    ]
    page.go_back()
    expect(desk.find("[data-roll='004'] [data-total]")).to_have_text("4")

    page.on("dialog", lambda dialog: dialog.accept())
    desk.press("#desk-leaving summary")
    desk.press("[data-op=delete][data-all]")
    stored = """async () => Promise.all((await indexedDB.databases())
      .filter(({name}) => name.includes("desk")).map(
      ({name}) => new Promise(done => {
        indexedDB.open(name).onsuccess = ({target}) => target.result.transaction("FILE_DATA")
            .objectStore("FILE_DATA").count().onsuccess = ({target}) => done(target.result)
    })))"""
    assert page.evaluate(stored) == [0]
    desk.drop("open", saved)
    assert totals(desk) == "9 5 6 –"

    # The next card slides under the finger, and the second tap of a pair must not settle it.
    strays = tmp_path / "strays.csv"
    strays.write_text("id,5.a\n004,1\n901,1\n902,1\n903,1\n")
    desk.drop("add", strays)
    page.evaluate(SECOND_TAP)
    desk.press(".held [data-value='(reject)']")
    desk.wait()
    assert (page.evaluate("secondTap"), page.locator(".held").count()) == ("(reject)", 2)
    page.wait_for_function("!document.querySelector('[data-desk] [aria-disabled]')")
    desk.press(".held [data-value='(reject)']")
    assert page.locator(".held").count() == 1

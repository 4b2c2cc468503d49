"""The desk's Python, without a browser."""

import base64
import csv
import io
import json
import re
import shutil
import subprocess
import sys
import zipfile
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

import lxml.html
import pytest

from bayesbook.classroom.reading.grids import Upload
from bayesbook.classroom.writing.renderer import Renderer
from bayesbook.content.exercises import BANK
from bayesbook.desk.desk import Desk
from bayesbook.desk.downloads import Renderers
from bayesbook.desk.messages import Request, phrase
from bayesbook.desk.store import Store
from bayesbook.publish.desk_archive import EXAMPLE, exercise_list
from benchmarks.desk import form_export

RENDERER = Renderer(lambda _: "")
CLOCK = (datetime(2027, 1, 10) + timedelta(seconds=second) for second in count())
ROSTER = "id,name\n001,নমুনা ক\n002,নমুনা খ\n003,নমুনা গ\n"
JARGON = re.compile(r"\d\.(written|mean|a)\b|\bR[A-Z2-7]{7}\b|\bF\d\b|adjustments|--[a-z]")


class Visitor:
    """Every screen and notice that it meets must be in the instructor's words."""

    def __init__(self, root):
        (root / "kept").mkdir(parents=True, exist_ok=True)
        store = Store(root / "kept", root / "trash", lambda: BANK)
        self.desk = Desk(store, exercise_list(BANK), lambda: BANK, Renderers(RENDERER, RENDERER))
        self.at, self.open = "new", ""

    def __call__(self, op, files=(), refused=False, choose=(), **fields):
        """`choose` answers the questions that must come, in turn."""
        uploads = [
            Upload(n, c.encode() if isinstance(c, str) else c) for n, c in dict(files).items()
        ]
        request = Request(op, self.at, self.open, fields, uploads, "", "Asia/Dhaka", next(CLOCK))
        reply = self.desk.handle(request)
        for choice in choose:
            assert not JARGON.search(reply.question.text)
            fields |= dict(reply.question.choices)[phrase(f"choice_{choice}")]
            reply = self.desk.handle(request)
        assert (reply.refused, reply.question) == (refused, None), reply.notes
        self.at, self.open, self.page = reply.at, reply.open, lxml.html.fromstring(reply.html)
        self.said = " ".join(reply.notes)
        shown = self.page.xpath("//text()[not(parent::style)] | //@aria-label")
        assert not JARGON.search(" ".join([*shown, *reply.notes]))
        return reply

    def texts(self, path):
        return [" ".join(each.text_content().split()) for each in self.page.xpath(path)]

    def press(self, path):
        data = self.page.xpath(path)[0].attrib
        return self(**{k.removeprefix("data-"): v for k, v in data.items() if "data-" in k})

    @property
    def totals(self):
        return " ".join(self.texts("//*[@data-total]"))

    @property
    def tabs(self):
        return self.page.xpath("//nav//@data-at")[1:-1]

    def saved(self):
        return dict([self("download", name="save").download])

    def set_another(self):
        self("show", at="new")
        self("pick", number="5", value="yes")
        self("create")

    def set_proof(self, title):
        self("show", at="new")
        self("pick", number="5", value="")
        self("pick", number="3", value="yes")
        self("draft", name="marks-3", value="১০")
        self("draft", name="title", value=title)
        self("create")

    def mark(self, roll, value, **expected):
        self("decide", topic="mark", subject=roll, item="3.written", value=value, **expected)


@pytest.fixture
def ask(tmp_path):
    visitor = Visitor(tmp_path)
    visitor("roster", {"roster.csv": ROSTER})
    visitor("pick", number="5", value="yes")
    return visitor


def test_every_download_is_made_and_named_for_its_assignment(ask):
    ask("draft", name="title", value="STAT-201: প্রথম/কাজ")
    ask("create")
    ask("add", {"paper.csv": "id,5.a\n1,0\n"})
    names = ask.page.xpath("//*[@data-op='download']/@data-name")
    made = dict(ask("download", name=name).download for name in names)
    assert len(made) == len(names) > 10
    assert all(content and name.startswith("STAT-201-প্রথম-কাজ") for name, content in made.items())
    assert "feedback.html" not in names
    pages = zipfile.ZipFile(io.BytesIO(made["STAT-201-প্রথম-কাজ-feedback.zip"]))
    assert "feedback/002.html" in pages.namelist()
    ask("show", open="001")
    assert ask("own_feedback").download[0].endswith("কাজ-001.html")


def test_a_refused_request_changes_nothing(ask):
    ask("create")
    ask("add", {"good.csv": "id,5.a\n1,0\n", "bad.csv": b"\0\1"}, refused=True)
    assert ("bad.csv" in ask.said, ask.totals) == (True, "– – –")
    ask("decide", topic="mark", subject="001", item="5.a", value="7", refused=True)
    ask("show")
    assert ask.totals == "– – –"


@pytest.mark.parametrize(("choice", "totals"), [("add", "0 0 0"), ("replace", "– 0 0")])
def test_a_file_of_an_earlier_name_is_asked_about(ask, choice, totals):
    ask("create")
    ask("add", {"responses.csv": "id,5.a\n1,0\n"})
    files = {"other.csv": "id,5.a\n3,0\n", "responses.csv": "id,5.a\n2,0\n"}
    ask("add", files, choose=[choice])
    assert ask.totals == totals


@pytest.mark.parametrize(("choice", "is_late"), [("day-first", True), ("month-first", False)])
def test_a_date_with_two_readings_is_asked_about(ask, choice, is_late):
    ask("draft", name="day", value="2027-01-03")
    ask("create", choose=["keep"])
    ask("amend", title="", day="2027-01-03", clock="23:59", zone="Asia/Dhaka", form="", rolls="")
    ask("add", {"form.csv": "Timestamp,id,5.a\n01/02/2027 9:00:00,1,0\n"}, choose=[choice])
    assert ("দেরিতে" in ask.texts("//tr[@data-roll='001']")[0]) == is_late


def test_a_time_needs_its_day_and_a_quiz_its_sets(ask):
    ask("draft", name="clock", value="17:00")
    ask("create", refused=True)
    ask("draft", name="day", value="2027-01-15")
    ask("draft", name="quiz", value="yes")
    assert ask("create").download[0].endswith("worksheets.html")
    assert "4টি সেট; শেষ সময় 2027-01-15 17:00 (Asia/Dhaka)" in ask.page.text_content()


def test_a_spelling_is_confirmed_once_for_the_term(ask):
    rows = "Timestamp,id,name,5.a\n2027-01-05 9:00,1,Sample Ka,0\n"
    ask("create")
    ask("add", {"form.csv": f"{rows}2027-01-05 9:30,77,test,1\n"})
    assert ask.texts("//*[@data-names]//td")[:3] == ["001", "Sample Ka", "নমুনা ক"]
    assert all(part in ask.texts("//*[@class='held']")[0] for part in ("77", "test", "09:30"))
    assert ask.totals == "– – –"
    ask("confirm_names")
    assert ask.totals == "0 – –"
    ask.set_another()
    ask("add", {"form.csv": rows})
    assert ask.totals == "0 – –"
    ask.press("//*[@id='desk-spellings']//button")
    assert ask.totals == "– – –"


def test_junk_in_a_form_that_serves_the_whole_term_is_set_aside_once(ask):
    ask("create")
    form = form_export(*ask.saved().values()) + "2027-01-05 9:30,hello\n"
    ask("add", {"form.csv": form})
    assert ask.texts("//*[@class='held']//strong") == ["রোল জানা নেই · নাম জানা নেই"]
    assert "hello" in ask.texts("//*[@class='held']")[0]
    ask.press("//*[@class='held']//*[@data-value='(reject)']")
    assert "বাদ দেওয়া হলো: hello" in ask.said
    ask.set_another()
    ask("add", {"form.csv": form + form_export(*ask.saved().values()).partition("\n")[2]})
    assert ("–" in ask.totals, ask.page.xpath("//*[@class='held']")) == (False, [])


def test_a_proof_is_not_set_without_asking_for_its_full_marks(ask):
    ask("pick", number="3", value="yes")
    ask("create", choose=["later"])
    ask.mark("001", "3", refused=True)
    ask("decide", topic="weight", item="3.written", value="5")
    ask.mark("001", "3")
    assert ask.totals == "3 – –"
    ask("add", {"paper.csv": "id,5.a\n2,0\n"})
    assert "1 জনের লিখিত অংশে নম্বর দেওয়া বাকি" in ask.texts("//*[@data-summary]")[0]


def test_a_file_is_withdrawn_and_a_late_student_added(ask):
    ask("create")
    ask("add", {"paper.csv": "id,5.a\n1,0\n"})
    ask("withdraw", file="F1")
    assert ask.totals == "– – –"
    ask("restore", file="1")
    ask("amend", title="নতুন", day="2027-01-15", clock="", zone="", form="", rolls="9")
    assert ask.totals == "0 – – –"
    assert "2027-01-15 23:59" in ask.page.text_content()
    ask("show", at="new")
    assert ask.texts("//*[@data-count]")[0].startswith("4 ")


def test_a_roster_that_needs_a_word_of_help(ask):
    ask("roster", {"class.csv": "Seat,Phone,Name\n21,0171,<b>x\n22,0172,y\n"})
    ask("create", refused=True)
    ask("draft", name="id_column", value="seat")
    assert "21 <b>x" in ask.texts("//*[@data-count]")[0]


def test_a_term_of_proofs_gives_the_same_gradebook_on_another_computer(ask, tmp_path):
    ask.set_proof("এক")
    ask.mark("001", "65", refused=True)
    for roll, value in {"001": "10", "002": "5", "003": "8"}.items():
        ask.mark(roll, value)
    ask.set_proof("দুই")
    ask.mark("001", "2")
    ask("show", at="term")
    assert ask.texts("//*[@data-percent]") == ["60.0", "25.0", "40.0"]
    first, second = ask.tabs
    ask("decide", topic="term_weight", value="30", **{"in": first})
    ask("decide", topic="excused", subject="003", value="yes", **{"in": second})
    assert ask.texts("//*[@data-percent]") == ["80.0", "37.5", "80.0"]

    elsewhere = Visitor(tmp_path / "elsewhere")
    for tab in (second, first):
        ask("show", at=tab)
        elsewhere("open", ask.saved())
    elsewhere("show", at="term")
    assert elsewhere.tabs == ask.tabs
    assert elsewhere.texts("//*[@data-percent]") == ["80.0", "37.5", "80.0"]
    elsewhere("best", value="1")
    assert elsewhere.texts("//*[@data-percent]") == ["100.0", "50.0", "80.0"]
    assert elsewhere("gradebook", name="gradebook.csv").download[0] == "2027-01-10-gradebook.csv"


def test_the_example_question_is_previewed_set_and_kept_for_late_students(ask):
    text = EXAMPLE.read_text(encoding="utf-8")
    ask("question", {"q.md": text.replace("k / n", "k / m")}, refused=True)
    assert re.search("q.md.*লাইন (14|১৪)", ask.said)
    ask("question", {"q.md": text.replace(r"\frac", r"\frax")}, refused=True)
    resaved = "\ufeff" + text.replace("\n", "\r\n")
    assert ask("question", {"q.md": resaved}).preview.count("<article") == 3
    assert b"101.new_a" in ask("create").download[1]
    ask("amend", {"late.csv": "id\n4\n"})
    assert b"4,,101,mean," in ask("download", name="key.csv").download[1]


def test_questions_are_written_in_the_form_and_marked(ask):
    statement = "ধরুন $n << N$, আর <% এটি %> লেখা।\n@ title\nগড় কত?"
    ask("pick", number="5", value="")
    ask("compose", title="ভর", statement=r"$\frax{1}$", kind="number", answer="1,5")
    assert "frax" in ask.texts("//*[@data-question-preview]//p")[0]
    ask("add_question", refused=True, solution="যোগ করুন।", answer="1.5")
    assert ("frax" in ask.said, ".md" in ask.said) == (True, False)
    ask("add_question", refused=True, answer="1,5", solution="যোগ করুন।", statement=statement)
    assert ask.said == phrase("needs_number")
    ask("add_question", solution="যোগ করুন।", statement=statement, answer="০৬২.৫", unit="গ্রাম")
    options = {"option1": "Beta", "option3": "Gamma", "right": "3"}
    ask("compose", title="কোনটি", statement="Poisson?", kind="choice", solution="Gamma।", **options)
    assert "২. Gamma (ঠিক উত্তর)" in ask.texts("//*[@data-question-preview]//p")
    ask("add_question")
    ask("edit_question", name="কোনটি.md")
    assert ask.page.xpath("//*[@name='option3']/@value") == ["Gamma"]
    ask("add_question")
    ask("question", dict([ask("save_question", name="কোনটি.md").download]))
    ask("compose", title="অসমাপ্ত")
    ask("create", choose=["without"])
    sheet = lxml.html.fromstring(ask("download", name="worksheets.html").download[1])
    assert "<% এটি %> লেখা।\n@ title" in sheet.text_content()
    ask("add", {"paper.csv": "id,101.answer,102.answer\n1,62.5,2\n2,0.0625 kg,1\n3,62,খ\n"})
    assert ask.totals == "2 1 1"


def test_copies_update_or_are_asked_about_and_deleting_can_be_undone(ask, tmp_path):
    ask.set_proof("এক")
    older, home = ask.saved(), Visitor(tmp_path / "home")
    home("open", older)
    home.mark("001", "7")
    ask("open", home.saved())
    ask("open", older)
    assert (len(ask.tabs), ask.totals) == (1, "7 – –")

    ask.mark("002", "2")
    home.mark("003", "3")
    ask("open", home.saved(), choose=["overwrite"])
    assert (len(ask.tabs), ask.totals) == (1, "7 – 3")
    ask("undelete")
    ask("show", at=ask.tabs[1] if ask.at == ask.tabs[0] else ask.tabs[0])
    assert ask.totals == "7 2 –"
    ask("open", {"photo.zip": base64.b64decode("UEsDBA==")}, refused=True)

    at = ask.at
    ask("delete", all="")
    assert list((tmp_path / "kept").iterdir()) == []
    ask("undelete")
    again = Visitor(tmp_path)
    again("show", at=at)
    assert again.totals == "7 2 –"


def test_storage_of_version_1_opens_whole(tmp_path):
    folder = tmp_path / "kept" / "0a1b2c3d-1"
    shutil.copytree(Path(__file__).parents[1] / "classroom" / "format-2", folder)
    label = {"version": 1, "title": "পুরোনো", "begun": "2026-12-01T09:00:00", "extent": ""}
    draft = {"version": 1, "fields": {"rolls": "1-3", "versions": "2"}, "exercises": [5]}
    draft |= {"roster": [], "latecomers": [["9", ""]], "questions": [], "term": {folder.name: "25"}}
    (folder / "label.json").write_text(json.dumps(label), encoding="utf-8")
    (folder.parent / "draft.json").write_text(json.dumps(draft), encoding="utf-8")
    ask = Visitor(tmp_path)
    ask("show")
    assert ask.texts("//*[@data-count]")[0].startswith("4 ")
    assert ask.page.xpath("//*[@data-name='versions']/@value") == ["2"]
    ask("show", at="term")
    assert ask.page.xpath("//*[@data-topic='term_weight']/@value") == ["25"]
    ask("show", at=folder.name)
    with (folder / "marks.csv").open(encoding="utf-8-sig") as file:
        assert ask.totals.split() == [row["total"] or "–" for row in csv.DictReader(file)]


def test_the_desk_starts_without_the_heavy_libraries():
    heavy = "{'numpy', 'scipy', 'openpyxl', 'markdown_it'} & set(sys.modules)"
    code = f"import sys, bayesbook.desk.desk; print(*{heavy})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []

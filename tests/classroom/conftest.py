import base64
import csv
import hashlib
import io
import re
import shutil
import struct
import zlib
from datetime import datetime
from pathlib import Path

import lxml.html
import pytest
from click.testing import CliRunner
from openpyxl import Workbook, load_workbook

from bayesbook.classroom.assigning import Order, new_homework, set_homework
from bayesbook.classroom.loading import open_homework, read_edits
from bayesbook.classroom.outputs import folder_files
from bayesbook.classroom.reading.grids import Upload
from bayesbook.classroom.reading.roster import read_roster
from bayesbook.classroom.record.deciding import Entry
from bayesbook.classroom.record.notices import notices
from bayesbook.classroom.writing.renderer import Renderer, quietly
from bayesbook.cli import main
from bayesbook.content.exercises import BANK

ROSTER = "id,name\n007,নমুনা এক\n012,নমুনা দুই\nB-3,Sample Three\n"
JARGON = re.compile(
    r"\d\.(written|mean|map|variance|a|b)\b|\bR[A-Z2-7]{7}\b|\bF\d\b|adjustments\.xlsx| --[a-z]"
)


@pytest.fixture(scope="session")
def run():
    """Runs the command and gives its output. With `fails`, that must be one line of error.

    Cutting fonts is most of a command's work, so it is left out unless `fonts` is set.
    """

    def invoke(*arguments, fails=False, fonts=False):
        with pytest.MonkeyPatch.context() as patch:
            if not fonts:
                patch.setattr("bayesbook.cli.storage.styles_for", lambda _: "")
            result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert (result.exit_code != 0) == fails, result.output
        if fails:
            assert len(result.output.strip().splitlines()) == 1, result.output
        return result.output

    return invoke


@pytest.fixture
def write(tmp_path):
    """Saves text or bytes as they are, or a list of rows as a workbook."""

    def save(content, name=None):
        path = tmp_path / (name or ("input.xlsx" if isinstance(content, list) else "input.csv"))
        path.write_bytes(as_bytes(content))
        return path

    return save


@pytest.fixture(scope="session")
def read_csv():
    def read(path):
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return read


@pytest.fixture(scope="session")
def snapshot():
    return lambda folder: {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


@pytest.fixture
def roster():
    return ROSTER


@pytest.fixture(scope="session")
def assigned(tmp_path_factory, run):
    """Exercises 2, 5, 7 and 13, set for `ROSTER`. Not to be changed."""
    home = tmp_path_factory.mktemp("assigned")
    (home / "roster.csv").write_text(ROSTER, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("secrets.token_hex", lambda _: "fixed")
        options = "--exercises", "2,5,7,13", "--pages"
        run("assign", home / "roster.csv", *options, "--out", home / "hw", fonts=True)
    return home / "hw"


@pytest.fixture
def folder(assigned, tmp_path):
    return shutil.copytree(assigned, tmp_path / "hw")


@pytest.fixture
def stored(tmp_path):
    """A folder of format 1, whose numbers never change. Never regenerate it."""
    return shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "stored")


def as_bytes(content):
    """Text or bytes as they are; rows, or sheets of rows by name, as a workbook."""
    if isinstance(content, str | bytes):
        return content.encode() if isinstance(content, str) else content
    workbook, saved = Workbook(), io.BytesIO()
    workbook.remove(workbook.active)
    for title, rows in (content if isinstance(content, dict) else {"Sheet": content}).items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    workbook.save(saved)
    return saved.getvalue()


def as_upload(content, name=None, **choices):
    usual = "input.xlsx" if isinstance(content, list | dict) else "input.csv"
    return Upload(name or usual, as_bytes(content), **choices)


@pytest.fixture(scope="session")
def upload():
    return as_upload


class Course:
    """An assignment's files in memory, taken through the core as the commands take it."""

    renderer = Renderer(lambda _: "")

    now = datetime(2026, 12, 2)
    pages = True
    unwritten = ("marks.xlsx",)
    """It is slow to write, and holds what `marks.csv` does."""

    def __init__(self, files=()):
        self.files, self.written = dict(files), {}

    def open(self, discard_edits=False):
        homework = open_homework(self.files, "hw", self.now, "Asia/Dhaka", lambda: BANK)
        untouched = [name for name, ours in self.written.items() if self.files.get(name) is ours]
        read_edits(homework, self.files, discard=discard_edits, untouched=untouched)
        return homework

    def save(self, homework, setting):
        written = folder_files(
            homework, self.files, self.renderer, setting=setting, own_pages=self.pages
        )
        new = {name: b"".join(content) for name, content in written if name not in self.unwritten}
        self.files, self.written = self.files | new, self.written | new
        self.homework = homework
        notes = [*homework.notes, *([] if setting else notices(homework.results))]
        assert not JARGON.search(" ".join(n.text("bn") for n in notes if n.key != "unread_columns"))
        return "\n".join(note.text("en") for note in notes) + "\n"

    def assign(self, roster=None, **order):
        order = Order(
            roster and read_roster(as_upload(roster)), zone="Asia/Dhaka", seed="fixed", **order
        )
        now = datetime(2026, 11, 20)
        homework = self.open() if self.files else new_homework(order, "hw", now)
        homework.now = now
        set_homework(homework, order, BANK, quietly)
        return self.save(homework, True)

    def grade(self, content=None, name=None, replace=None, withdraw=None, **choices):
        homework = self.open(discard_edits=choices.pop("discard_edits", False))
        answers = {key: choices.pop(key, "") for key in ("mode", "dates")}
        if withdraw:
            homework.withdraw(homework.file_named(withdraw))
        if content is not None:
            old = replace and homework.file_named(replace)
            homework.add(as_upload(content, name, **choices), old, **answers)
        return self.save(homework, False)

    def decide(self, *entry):
        """As at the desk."""
        homework = self.open()
        homework.enter("desk", Entry(*entry))
        return self.save(homework, False)

    def copy(self):
        other = Course(self.files)
        other.homework, other.written = self.homework, self.written
        return other

    def table(self, name="marks.csv"):
        rows = csv.DictReader(io.StringIO(self.files[name].decode("utf-8-sig")))
        return {row["id"]: row for row in rows}

    @property
    def totals(self):
        return " ".join(row["total"] or "-" for row in self.table().values())

    def text_of(self, name):
        return " ".join(lxml.html.fromstring(self.files[name]).body.text_content().split())

    def right(self, roll):
        """The student's right answers, by column."""
        (sheet,) = [each for each in self.homework.assignment.sheets if each.student.id == roll]
        return {name: f"{field.answer:.{field.decimals}f}" for name, field in sheet.fields.items()}

    def responses(self, *rows):
        """A CSV of rows given as dictionaries, with a column for every field."""
        names = [*dict.fromkeys(name for row in rows for name in row)]
        names += [name for name in self.homework.assignment.columns if name not in names]
        text = io.StringIO()
        writer = csv.DictWriter(text, names)
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue()

    def row(self, roll, changes=None, **others):
        return {"Roll": roll, **others, **self.right(roll), **(changes or {})}

    def code(self, roll, changes=None, name=None, made="2026-11-25 09:00", key=None):
        """As `homework.html` gives it. By default each roll has one key and its roster's name."""
        assignment = self.homework.assignment
        if name is None:
            name = next(each.name for each in assignment.students if each.id == roll)
        seconds = int((datetime.fromisoformat(made) - datetime(2020, 1, 1)).total_seconds())
        key = key or hashlib.sha256(roll.encode()).digest()[:16]
        texts = [roll, name, *(self.right(roll) | (changes or {})).values()]
        payload = struct.pack(">4s16sI", bytes.fromhex(assignment.tag), key, seconds)
        payload += "\x1f".join(texts).encode()
        whole = payload + zlib.crc32(payload).to_bytes(4)
        return f"BB1-{base64.b32encode(whole).decode().rstrip('=')}"

    @property
    def opened(self):
        """The rolls whose feedback a code opens."""
        return [marks.id for marks in self.homework.results.marks if marks.keys]

    def edit_workbook(self, change, name="adjustments.xlsx"):
        workbook, saved = load_workbook(io.BytesIO(self.files[name])), io.BytesIO()
        change(workbook)
        workbook.save(saved)
        self.files[name] = saved.getvalue()

    def adjust(self, sheet, **cells):
        """Adds a line to a sheet of the workbook. Each keyword is part of a column's heading."""

        def add(workbook):
            (found,) = [each for each in workbook if f"({sheet})" in each.title]
            place = {
                next(c.column for c in found[1] if key.replace("_", " ") in c.value): value
                for key, value in cells.items()
            }
            found.append(place)

        self.edit_workbook(add)

    def edit_marks(self, roll, changes):
        table, text = self.table(), io.StringIO()
        table[roll] |= changes
        writer = csv.DictWriter(text, list(table[roll]))
        writer.writeheader()
        writer.writerows(table.values())
        self.files["marks.csv"] = text.getvalue().encode("utf-8-sig")


@pytest.fixture(scope="session")
def new_course():
    return Course


@pytest.fixture(scope="session")
def course_of_four():
    """Exercises 5, 7 and 3 for the rolls 001 to 004: six points and an essay. Not to be changed."""
    course = Course()
    rows = (f"00{n},নমুনা {name},s{n}@example.org\n" for n, name in enumerate("কখগঘ", 1))
    course.assign("Roll,Name,Email\n" + "".join(rows), exercises=[5, 7, 3], due="2026-12-01")
    return course


@pytest.fixture
def course(course_of_four):
    return course_of_four.copy()

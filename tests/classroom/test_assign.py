import dataclasses
import re

import lxml.html
import pytest
from openpyxl import load_workbook
from scipy import stats

from bayesbook.classroom.assigning import Order, new_homework, set_homework
from bayesbook.classroom.reading.roster import Roster, unnamed
from bayesbook.classroom.record import assignment
from bayesbook.classroom.writing.class_files import homework_file
from bayesbook.classroom.writing.pages import ALL_WORKSHEETS, sheets
from bayesbook.classroom.writing.renderer import quietly
from bayesbook.content.exercises import BANK
from bayesbook.messages import ChoiceNeededError

LATE = "099,দেরিতে আসা\n"


@pytest.fixture
def again(run, write, folder):
    def assign(roster, numbers="2,5,7,13", **options):
        return run("assign", write(roster), "--exercises", numbers, "--out", folder, **options)

    return assign


def test_the_folder_holds_what_the_manual_lists(assigned, snapshot):
    students = ["007.html", "012.html", "B-3.html"]
    assert {name for name, content in snapshot(assigned).items() if content} == {
        *(".gitignore", ".written.json", "assignment.json", "record.json", "adjustments.xlsx"),
        *("key.csv", "moodle.xml", "responses.xlsx", "homework.html", "worksheets/_all.html"),
        *(f"{kind}/{name}" for kind in ("worksheets", "solutions") for name in students),
    }
    assert (assigned / ".gitignore").read_bytes() == b"*\n"
    header = "\ufeffid,name,exercise,field,answer,tolerance\r\n007,নমুনা এক,5,a,"
    assert (assigned / "key.csv").read_bytes().startswith(header.encode())


def test_a_page_for_each_student_is_written_only_on_request(run, write, roster, tmp_path):
    hw, quiz = tmp_path / "hw", tmp_path / "quiz"
    run("assign", write(roster), "--exercises", "8", "--out", hw)
    run("grade", hw)
    assert not any(path.is_dir() for path in hw.iterdir())
    run("grade", hw, "--pages")
    assert [path.name for path in hw.iterdir() if path.is_dir()] == ["feedback"]
    run("assign", "--title", "নতুন শিরোনাম", "--out", hw)
    assert "নতুন শিরোনাম" in (hw / "feedback" / "007.html").read_text(encoding="utf-8")
    run("assign", "--count", 1, "--exercises", "8", "--out", quiz)
    assert (quiz / "worksheets" / "_all.html").exists()


def test_the_zone_is_the_computers_and_then_stays(run, tmp_path, monkeypatch):
    command = ("assign", "--count", 1, "--exercises", "8", "--out", tmp_path, "--due")
    monkeypatch.setattr("bayesbook.cli.storage.get_localzone_name", lambda: "Asia/Dhaka")
    assert "Due 2099-01-15 23:00, in the zone Asia/Dhaka" in run(*command, "2099-01-15T17:00Z")
    monkeypatch.setattr("bayesbook.cli.storage.get_localzone_name", lambda: "Europe/London")
    said = run(*command, "2001-01-15")
    assert "in the zone Asia/Dhaka" in said
    assert "has passed" in said


def test_a_deadline_in_the_past_is_asked_about(course):
    with pytest.raises(ChoiceNeededError, match="has passed"):
        course.assign(due="2026-01-15")
    course.assign(due="2026-01-15", past_due=True)
    assert "has passed" not in course.assign(due="2026-01-15", title="new")


def test_the_key_answers_the_question_on_each_students_worksheet(assigned, read_csv):
    key = read_csv(assigned / "key.csv")
    for student_id in ("007", "012", "B-3"):
        page = lxml.html.parse(assigned / "worksheets" / f"{student_id}.html")
        (section,) = page.xpath("//section[.//code='5.mean']")
        tex = " ".join(section.xpath(".//annotation/text()"))
        a, b = map(int, re.search(r"Beta\}\((\d+), (\d+)\)", tex).groups())
        n, k = map(int, re.findall(r"(\d+) বার", section.text_content()))
        rows = [row for row in key if (row["id"], row["exercise"]) == (student_id, "5")]
        answers = {row["field"]: float(row["answer"]) for row in rows}
        assert (answers["a"], answers["b"]) == (a + k, b + n - k)
        assert answers["mean"] == pytest.approx(stats.beta(a + k, b + n - k).mean())


def test_worksheets_do_not_depend_on_answers_hints_or_solutions(new_course, monkeypatch):
    def without_secrets(numbers, seed, sheet=BANK.sheet):
        return [
            dataclasses.replace(
                question,
                solution="gone",
                hints=(),
                mistakes=(),
                checklist=("gone",) * len(question.checklist),
                fields=tuple(dataclasses.replace(f, answer=-1) for f in question.fields),
            )
            for question in sheet(numbers, seed)
        ]

    pages = []
    for _ in range(2):
        order = Order(Roster(unnamed(2)), exercises=list(BANK.numbers), seed="the-secret-seed")
        homework = set_homework(new_homework(order, "", new_course.now), order, BANK, quietly)
        printed = dict(sheets("worksheets", homework.results, set(), new_course.renderer))
        class_file = homework_file(homework.assignment, new_course.renderer)
        pages.append(b"".join([*printed[ALL_WORKSHEETS], *class_file]).decode())
        monkeypatch.setattr(BANK, "sheet", without_secrets)
    assert pages[0] == pages[1]
    assert "the-secret-seed" not in pages[0]
    assert "<a " not in pages[0].partition("<script>")[0]


def test_each_assignment_and_student_has_numbers_of_their_own(run, write, roster, assigned):
    path = write(roster)
    run("assign", path, "--exercises", "১৩, ৭,5 2", "--out", path.parent / "other")
    first, second = (
        assignment.load((assigned / "assignment.json").read_bytes()),
        assignment.load((path.parent / "other" / "assignment.json").read_bytes()),
    )
    run("assign", "--count", 1, "--exercises", "8", "--out", path.parent / "third")
    assert (
        second.seed
        != assignment.load((path.parent / "third" / "assignment.json").read_bytes()).seed
    )
    wordings = {str(sheet.questions) for sheet in first.sheets + second.sheets}
    assert len(wordings) == 6


def test_every_cell_for_responses_is_text(assigned):
    sheet = load_workbook(assigned / "responses.xlsx").active
    assert [cell.value for cell in sheet[1]][:5] == ["id", "5.a", "5.b", "5.mean", "5.map"]
    assert [cell.value for cell in sheet["A"]] == ["id", "007", "012", "B-3"]
    assert {cell.number_format for row in sheet for cell in row} == {"@"}


def test_users_text_stays_text(run, write, tmp_path, read_csv):
    roster = write('id,name\n../../1,"=1+1"\n=2+2,<b id=x>\x1b[2J\n_all,@x;=3\n')
    out = tmp_path / "deep" / "hw"
    run("assign", roster, "--exercises", "8", "--out", out, "--pages")
    assert [(row["id"], row["name"]) for row in read_csv(out / "key.csv")] == [
        ("../../1", "'=1+1"),
        ("'=2+2", "<b id=x>"),
        ("_all", "'@x;=3"),
    ]
    assert load_workbook(out / "responses.xlsx").active["A3"].data_type == "s"
    pages = list(tmp_path.rglob("*.html"))
    assert len(pages) == 8
    assert {page.parent for page in pages} == {out, out / "worksheets", out / "solutions"}
    assert not any(b"<b id" in page.read_bytes() for page in pages)


def test_late_students_are_added_and_nothing_else_changes(
    again, folder, roster, snapshot, monkeypatch
):
    workbook = load_workbook(folder / "responses.xlsx")
    workbook.active["D2"] = "2/3"
    workbook.save(folder / "responses.xlsx")
    (folder / "notes.txt").write_bytes(b"mine")
    before, seed = snapshot(folder), assignment.load((folder / "assignment.json").read_bytes()).seed
    monkeypatch.setattr(
        BANK, "sheet", lambda numbers, seed, sheet=BANK.sheet: sheet(numbers, f"2{seed}")
    )

    assert "added 099" in again(roster.replace("007", "7") + LATE)

    after = snapshot(folder)
    rewritten = {name for name in before if after[name] != before[name]}
    assert rewritten == {
        *(".written.json", "assignment.json", "key.csv", "moodle.xml"),
        *("responses.xlsx", "homework.html", "worksheets/_all.html"),
    }
    assert after["key.csv"].startswith(before["key.csv"])
    assert after["worksheets/099.html"]
    assert assignment.load((folder / "assignment.json").read_bytes()).seed == seed
    sheet = load_workbook(folder / "responses.xlsx").active
    assert (sheet["D2"].value, sheet["A5"].value, sheet["D5"].number_format) == ("2/3", "099", "@")


def test_running_again_restores_what_was_deleted(again, folder, roster):
    for name in ("key.csv", "solutions/012.html"):
        before = (folder / name).read_bytes().rpartition(b"<body>")[2]
        (folder / name).unlink()
        again(roster)
        assert (folder / name).read_bytes().rpartition(b"<body>")[2] == before


@pytest.mark.parametrize(
    ("old", "new", "numbers", "message"),
    [
        ("নমুনা", "অন্য", "2,5,7,13", "seems to be another class's"),
        ("", "", "5,7", "holds exercises 2,5,7,13"),
    ],
)
def test_what_would_change_the_key_is_refused(
    again, folder, roster, snapshot, old, new, numbers, message
):
    before = snapshot(folder)
    assert message in again(roster.replace(old, new), numbers, fails=True)
    assert snapshot(folder) == before


def test_edits_are_never_lost(again, folder, roster, snapshot):
    workbook = load_workbook(folder / "responses.xlsx")
    workbook.active["D2"] = "=2/3"
    workbook.save(folder / "responses.xlsx")
    (folder / "key.csv").write_bytes(b"edited")
    before = snapshot(folder)
    assert "formulas" in again(roster + LATE)
    after = snapshot(folder)
    assert (after["responses.xlsx"], after["key.earlier-1.csv"]) == (
        before["responses.xlsx"],
        b"edited",
    )


def test_a_name_a_leaver_and_a_deadline_change_nobodys_numbers(course):
    course.grade(course.responses(course.row("001"), course.row("004")))
    key = [row.split(",")[2:] for row in course.files["key.csv"].decode().splitlines()]
    roster = "Roll,Name\n001,ঠিক নাম\n002,নমুনা খ\n003,নমুনা গ\n"
    course.assign(roster, title="STAT-201", due="2027-01-15 17:00")
    assert [row.split(",")[2:] for row in course.files["key.csv"].decode().splitlines()] == key
    assert course.totals == "6 - - 6"
    assert course.table()["001"]["name"] == "ঠিক নাম"
    assert "কোর্স ছেড়েছেন" in course.table()["004"]["note"]
    for name in ("worksheets/003.html", "solutions/003.html", "worksheets/_all.html"):
        assert re.match("STAT-201.*2027-01-15 17:00", course.text_of(name))
    course.assign(roster + "004,নমুনা ঘ\n")
    course.assign("Roll,Name\n005,নতুন\n")
    assert not any("কোর্স" in row["note"] for row in course.table().values())


def test_late_students_cannot_be_asked_for_other_fields(again, folder, roster):
    path = folder / "assignment.json"
    path.write_bytes(path.read_bytes().replace(b'"name": "map"', b'"name": "mode"'))
    assert "a folder of their own" in again(roster + LATE, fails=True)


def test_count_grows_but_never_shrinks(run, tmp_path):
    command = ("assign", "--exercises", "8", "--out", tmp_path, "--count")
    run(*command, 2)
    assert "added 003" in run(*command, 3)
    assert "Kept all 3" in run(*command, 2)
    students = assignment.load((tmp_path / "assignment.json").read_bytes()).students
    assert [(each.id, each.name) for each in students] == [(f"00{n}", "") for n in (1, 2, 3)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--count 1 --exercises 99", "numbers from 1 to"),
        ("--count 1 --exercises 8-4", "numbers from 1 to"),
        ("--count 1 --exercises five", "numbers from 1 to"),
        ("--count 0 --exercises 5", "limit of 10,000"),
        ("--count 10001 --exercises 5", "limit of 10,000"),
        ("--exercises 5", "give a ROSTER, or --count"),
        ("--count 1", "choose exercises"),
        ("--count 1 --exercises 5 --due 3/4/2027", "not a clear date"),
        ("--count 1 --exercises 5 --due 17:00", "on which day?"),
        ("--count 1 --exercises 5 --zone Dhaka", "not a time zone"),
        ("--count 1 --exercises 9 --marks 5", "such as 9=5"),
        ("--count 1 --exercises 9 --marks 8=5", '"8" is not one of'),
        ("--count 1 --exercises 5 --form https://example.org/form?usp=sf_link", "pre-filled"),
        ("--count 1 --exercises 5 --form javascript:x?entry.1=a", "pre-filled"),
    ],
)
def test_mistaken_arguments(run, tmp_path, arguments, message):
    assert message in run("assign", *arguments.split(), "--out", tmp_path / "hw", fails=True)
    assert not any(tmp_path.iterdir())

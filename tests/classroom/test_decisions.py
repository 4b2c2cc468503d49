"""The instructor's word, in `adjustments.xlsx` and typed over the marks."""

import io
import random
import re
import zipfile
from datetime import timedelta

import pytest
from openpyxl import load_workbook

from bayesbook.classroom.outputs import pack
from bayesbook.errors import UserError

SLIP = {"7.variance": "999"}


@pytest.fixture
def graded(course):
    course.grade(course.responses(course.row("001", SLIP), course.row("002")))
    return course


def test_the_workbook_is_read_and_never_written(graded):
    graded.adjust("students", id=1, written="", comment="<b>চমৎকার", new_name="ঠিক নাম")
    graded.adjust("students", **{"id": "০০২", "9.written": "৩.৫"})
    graded.adjust("students", id="004", left="হ্যাঁ")
    graded.adjust("overrides", id="001", item="7.variance", marks=0.5, reason="গোপন কারণ")
    graded.adjust("weights", item=9, weight=5)
    graded.adjust("weights", item="5.a", weight=2)
    typed = graded.files["adjustments.xlsx"]
    said = graded.grade()
    assert graded.totals == "6.5 10.5 - -"
    assert graded.files["adjustments.xlsx"] == typed
    assert "Has left the course: 004" in said
    feedback = graded.text_of("feedback/001.html")
    assert all(text in feedback for text in ("<b>চমৎকার", "ঠিক নাম", "12-এর মধ্যে"))
    assert "গোপন" not in feedback
    assert "গোপন কারণ" in graded.text_of("review.html")
    assert "ঠিক নাম" in graded.text_of("worksheets/001.html")

    del graded.files["adjustments.xlsx"]
    graded.grade()
    assert "Taken" not in graded.grade()
    assert graded.totals == "6.5 10.5 - -"


def test_deleting_a_line_takes_it_back_and_says_what_it_was(graded):
    graded.adjust("overrides", id="001", item="total", marks=10)
    graded.grade()
    assert graded.totals == "10 6 - -"
    graded.edit_workbook(lambda workbook: workbook.worksheets[1].delete_rows(2))
    assert "001 total (10)" in graded.grade()
    assert graded.totals == "5 6 - -"


@pytest.mark.parametrize(
    ("sheet", "cells", "message"),
    [
        ("overrides", {"id": "009", "item": "5.a", "marks": 1}, 'row 2: "009" is not the id'),
        ("overrides", {"id": "001", "item": "6.a", "marks": 1}, '"6.a" is not one of'),
        ("overrides", {"id": "001", "item": "5.a", "marks": "ভালো"}, "is not a mark"),
        ("overrides", {"id": "001", "item": "5.a", "marks": 10}, "which is worth 1"),
        ("students", {"id": "001", "extension": "3/4/2027"}, "not a clear date"),
        ("students", {"id": "001", "left": "maybe"}, "yes or no"),
        ("rows", {"row": "X", "belongs_to": "nobody"}, "is not the id"),
    ],
)
def test_a_slip_in_the_workbook_is_named(graded, sheet, cells, message):
    graded.adjust(sheet, **cells)
    with pytest.raises(UserError, match=message):
        graded.grade()


def test_a_mark_edited_by_hand_outlives_later_files(graded):
    graded.edit_marks("001", {"7.variance": "1", "9.written": "4", "total": "10"})
    graded.edit_marks("003", {"total": "0", "note": "ফোন করেছি"})
    said = graded.grade(graded.responses(graded.row("004")), "late.csv")
    assert graded.totals == "10 6 0 6"
    assert "the best mark given, 4" in said
    graded.grade(graded.responses({"Roll": "001", "7.mean": "1"}), "again.csv")
    assert graded.totals == "9 6 0 6"
    assert graded.table()["003"]["note"].endswith("ফোন করেছি")
    graded.edit_marks("001", {"7.variance": ""})
    graded.grade()
    assert graded.totals == "8 6 0 6"


def test_the_marks_workbook_keeps_zeros_and_takes_edits(graded):
    sheet = load_workbook(io.BytesIO(graded.files["marks.xlsx"])).active
    assert [cell.value for cell in sheet[2]][:3] == ["001", "নমুনা ক", 1]
    graded.edit_workbook(lambda workbook: workbook.active.cell(2, 8, 1), "marks.xlsx")
    graded.grade()
    assert graded.totals == "6 6 - -"


def test_marks_saved_by_excel_without_zeros_or_bengali(graded):
    text = graded.files["marks.csv"].decode("utf-8-sig").replace("\n00", "\n")
    graded.files["marks.csv"] = text.replace(",0,,5,", ",1,,5,").encode("cp1252", "replace")
    assert "Taken from marks.csv: 001 7.variance.\n" in graded.grade()
    assert graded.totals == "6 6 - -"


def test_an_old_copy_saved_over_newer_marks_gives_only_its_own_edit(graded):
    open_in_excel = graded.files["marks.csv"]
    graded.grade(graded.responses(graded.row("001"), graded.row("003")), "late.csv")
    graded.files["marks.csv"] = open_in_excel
    graded.edit_marks("002", {"5.a": "0"})
    graded.grade()
    assert graded.totals == "6 5 6 -"


def test_the_newer_of_two_decisions_stands(graded):
    graded.adjust("overrides", id="001", item="7.variance", marks=0.5)
    graded.grade()
    graded.edit_marks("001", {"7.variance": "1"})
    assert "overruled by later edits" in graded.grade()
    graded.edit_workbook(lambda workbook: workbook.worksheets[1].delete_rows(2))
    graded.grade()
    assert graded.totals == "6 6 - -"
    graded.adjust("overrides", id="002", item="5.a", marks=0.5)
    graded.edit_marks("002", {"5.a": "0"})
    with pytest.raises(UserError, match="make them agree"):
        graded.grade()


@pytest.mark.parametrize(
    "seed", [pytest.param(seed, marks=[pytest.mark.slow] if seed > 2 else []) for seed in range(12)]
)
def test_no_sequence_of_steps_loses_a_mark(course, seed):
    """The model: the last answer given in a file that counts, unless a mark was set by hand."""
    rng, rolls = random.Random(seed), ["001", "002", "003", "004"]
    names = course.homework.assignment.columns
    files, withdrawn, by_hand = {}, set(), {}
    course.grade()

    def add_file():
        rows = []
        for roll in rng.sample(rolls, rng.randint(1, 3)):
            row = {n: course.right(roll)[n] for n in rng.sample(names, rng.randint(2, 6))}
            rows.append({"Roll": roll, "Remark": len(files), **row, **rng.choice([SLIP, {}])})
        files[name := f"{len(files)}.csv"] = rows
        return {"content": course.responses(*rows), "name": name}

    def repeat():
        withdrawn.discard(name := rng.choice(sorted(files)))
        return {"content": course.responses(*files[name]), "name": name}

    def withdraw():
        if not (counted := sorted(set(files) - withdrawn)):
            return {}
        withdrawn.add(name := rng.choice(counted))
        return {"withdraw": name}

    def decide():
        roll, name, mark = rng.choice(rolls), rng.choice(names), rng.choice(["0.25", "0.75"])
        if (roll, name) in by_hand or "adjustments.xlsx" not in course.files or rng.random() < 0.5:
            course.edit_marks(roll, {name: mark})
        else:
            course.adjust("overrides", id=roll, item=name, marks=mark)
        by_hand[roll, name] = mark
        return {}

    def lose_a_file():
        course.files.pop(rng.choice(["marks.csv", "marks.xlsx", "adjustments.xlsx"]))
        return {}

    for step in [add_file, *rng.choices([add_file, repeat, withdraw, decide, lose_a_file], k=11)]:
        arguments = step()
        before = dict(course.files)
        course.grade(**arguments)
        if rng.random() < 0.4:
            # Killed while moving in: the record goes first, and any of the rest may be old.
            stale = rng.sample(sorted(set(before) - {"record.json"}), len(before) // 2)
            course.files |= {name: before[name] for name in stale}
            course.grade(**{k: v for k, v in arguments.items() if k != "withdraw"})
        expected = {}
        for name, rows in files.items():
            for row in [] if name in withdrawn else rows:
                for item in names:
                    expected.setdefault((row["Roll"], item), "0")
                    if item in row:
                        expected[row["Roll"], item] = "0" if row[item] == "999" else "1"
        found = {(r, n): row[n] for r, row in course.table().items() for n in names if row[n]}
        assert found == expected | by_hand


def test_a_formula_in_the_total_decides_nothing(graded):
    with zipfile.ZipFile(io.BytesIO(graded.files["marks.xlsx"])) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name, cell = "xl/worksheets/sheet1.xml", b'<c r="J4"><f>SUM(C4:I4)</f><v>0</v></c><c r="K4"'
    assert b'<c r="K4"' in parts[name]
    parts[name] = re.sub(rb'(<c r="J4"[^>]*/>)?<c r="K4"', cell, parts[name])
    graded.files["marks.xlsx"] = pack(parts)
    graded.grade()
    assert graded.totals == "5 6 - -"


def test_a_zero_for_absence_lapses_and_a_zero_for_work_does_not(graded):
    graded.edit_marks("002", {"total": "0"})
    graded.edit_marks("003", {"total": "0"})
    assert "No column" not in graded.grade()
    graded.grade(graded.responses(graded.row("002", SLIP), graded.row("003")), "late.csv")
    assert graded.totals == "5 0 6 -"


def test_a_mark_older_than_its_weight_is_pointed_out(graded):
    graded.adjust("overrides", id="001", item="7.variance", marks=1)
    graded.grade()
    graded.now += timedelta(hours=1)
    graded.adjust("weights", item="7.variance", weight=4)
    assert "not rescaled: 001 7.variance" in graded.grade()


@pytest.mark.parametrize("name", ["marks.xlsx", "adjustments.xlsx"])
def test_another_assignments_workbook_is_refused(graded, name):
    graded.edit_workbook(lambda book: setattr(book.properties, "keywords", "bayesbook-0"), name)
    with pytest.raises(UserError, match="belongs to another assignment"):
        graded.grade()

"""The instructor's word, in `adjustments.xlsx` and edits to the outputs."""

import io
import random
import re
from datetime import timedelta

import pytest
from openpyxl import load_workbook

from bayesbook.classroom.record.deciding import Entry
from bayesbook.errors import UserError
from bayesbook.messages import ChoiceNeededError

SLIP = {"7.variance": "999"}


@pytest.fixture
def graded(course):
    course.unwritten = ()
    course.grade(course.responses(course.row("001", SLIP), course.row("002")))
    return course


def test_the_workbook_is_read_and_never_written(graded):
    graded.adjust("students", id=1, written="", comment="<b>চমৎকার", new_name="ঠিক নাম")
    graded.adjust("students", **{"id": "০০২", "3.written": "৩.৫"})
    graded.adjust("students", id="004", left="হ্যাঁ")
    graded.adjust("overrides", id="001", item="7.variance", marks=0.5, reason="গোপন কারণ")
    graded.adjust("weights", item=3, weight=5)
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
    graded.adjust("overrides", id="001", item="total", marks=5.5)
    graded.grade()
    assert graded.totals == "5.5 6 - -"
    graded.edit_workbook(lambda workbook: workbook.worksheets[1].delete_rows(2))
    assert "001 total (5.5)" in graded.grade()
    assert graded.totals == "5 6 - -"


@pytest.mark.parametrize(
    ("sheet", "cells", "message"),
    [
        ("overrides", {"id": "009", "item": "5.a", "marks": 1}, 'row 2: "009" is not the id'),
        ("overrides", {"id": "001", "item": "6.a", "marks": 1}, '"6.a" is not one of'),
        ("overrides", {"id": "001", "item": "5.a", "marks": "ভালো"}, "is not a mark"),
        ("overrides", {"id": "001", "item": "5.a", "marks": "\u200c"}, "is not a mark"),
        ("overrides", {"id": "001", "item": "5.a", "marks": 10}, "which is worth 1"),
        ("students", {"id": "001", "total": 65}, "which is worth 6"),
        ("students", {"id": "001", "3.written": 25}, "no full marks yet"),
        ("students", {"id": "001", "extension": "3/4/2027"}, "not a clear date"),
        ("students", {"id": "001", "left": "maybe"}, "yes or no"),
        ("rows", {"row": "X", "belongs_to": "nobody"}, "is not the id"),
    ],
)
def test_a_slip_in_the_workbook_is_named(graded, sheet, cells, message):
    graded.adjust(sheet, **cells)
    with pytest.raises(UserError, match=message):
        graded.grade()


def test_an_edited_output_stops_the_run_until_its_cells_are_moved(graded):
    graded.edit_marks("001", {"7.variance": "1", "total": "6"})
    graded.edit_marks("003", {"note": "ফোন করেছি"})
    with pytest.raises(ChoiceNeededError, match=r'001 7.variance "1", 001 total "6", 003 note'):
        graded.grade()
    graded.adjust("students", **{"id": "001", "7.variance": 1})
    graded.adjust("students", id="003", note="ফোন করেছি")
    graded.grade()
    assert graded.totals == "6 6 - -"
    assert graded.table()["003"]["note"].endswith("ফোন করেছি")


@pytest.mark.parametrize(
    ("cell", "value", "named"),
    [
        ("H2", 1, "001 7.variance"),
        ("J4", "=SUM(C4:I4)", "003 total"),
        ("M3", 9, "002 #13"),
        ("C9", 1, "5.a"),
    ],
)
def test_any_edit_to_the_marks_workbook_is_named_and_may_be_discarded(graded, cell, value, named):
    sheet = load_workbook(io.BytesIO(graded.files["marks.xlsx"])).active
    assert [each.value for each in sheet[2]][:3] == ["001", "নমুনা ক", 1]
    graded.edit_workbook(lambda workbook: workbook.active.__setitem__(cell, value), "marks.xlsx")
    with pytest.raises(ChoiceNeededError, match=named):
        graded.grade()
    graded.grade(discard_edits=True)
    graded.grade()
    assert graded.totals == "5 6 - -"


@pytest.mark.parametrize("roll", [rb"\n\1", rb"\n2.02233E+11"])
def test_marks_that_excel_only_saved_again_are_no_edit(graded, roll):
    saved = graded.files["marks.csv"].decode("utf-8-sig").encode("cp1252", "replace")
    graded.files["marks.csv"] = re.sub(rb"\n00(\d)", roll, saved)
    graded.grade()
    assert graded.totals == "5 6 - -"


def test_outputs_that_are_not_known_to_be_ours_are_read_and_found_unedited(graded):
    graded.written = {}
    graded.grade()
    assert graded.totals == "5 6 - -"


def test_an_old_copy_saved_over_newer_marks_undoes_nothing(graded):
    open_in_excel = graded.files["marks.csv"]
    graded.grade(graded.responses(graded.row("001"), graded.row("003")), "late.csv")
    graded.files["marks.csv"] = open_in_excel
    graded.grade()
    assert graded.totals == "6 6 6 -"


def test_the_newer_of_two_decisions_stands(graded):
    graded.adjust("overrides", id="001", item="7.variance", marks=0.5)
    graded.decide("mark", "001", "7.variance", "1")
    assert "overruled by later" in graded.grade()
    graded.edit_workbook(lambda workbook: workbook.worksheets[1].delete_rows(2))
    graded.grade()
    assert graded.totals == "6 6 - -"


def test_full_marks_cannot_fall_below_a_mark(graded):
    graded.assign(full_marks={3: "5"})
    graded.decide("mark", "001", "3", "4")
    homework = graded.open()
    with pytest.raises(UserError, match=r"which is worth 2\.5"):
        homework.enter("desk", Entry("weight", "", "3", "2.5"))
    assert homework.results.out_of == 11


def test_proofs_alone_are_set_marked_and_handed_back(new_course, roster):
    course = new_course()
    course.assign(roster, exercises=[1], full_marks={1: "৫"})
    course.adjust("students", **{"id": "007", "1.written": 3.5})
    course.grade()
    assert course.totals == "3.5 - -"
    assert "5-এর মধ্যে পেয়েছেন 3.5" in course.text_of("feedback/007.html")


@pytest.mark.parametrize("seed", range(4))
def test_no_sequence_of_steps_loses_a_mark(course, seed):
    """The model: the last answer given in a file that counts, unless a mark was set by hand."""
    rng, rolls = random.Random(seed), ["001", "002", "003", "004"]
    names = course.homework.assignment.columns
    files, withdrawn, by_hand = {}, set(), {}
    course.pages, course.unwritten = False, ()
    course.grade()

    def add_file():
        rows = []
        for roll in rng.sample(rolls, rng.randint(1, 3)):
            row = {n: course.right(roll)[n] for n in rng.sample(names, rng.randint(2, 6))}
            rows.append(
                {
                    "Roll": roll,
                    "Timestamp": f"2026-11-20 9:{len(files):02}",
                    **row,
                    **rng.choice([SLIP, {}]),
                }
            )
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
            course.decide("mark", roll, name, mark)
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


def test_a_zero_for_absence_lapses_and_a_zero_for_work_does_not(graded):
    graded.adjust("students", id="002", total=0)
    graded.adjust("students", id="003", total=0)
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

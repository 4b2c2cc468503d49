"""Files that are added, repeated, corrected and withdrawn, and rows that dispute a roll."""

import re
from datetime import datetime

import pytest

from bayesbook.errors import UserError
from bayesbook.messages import ChoiceNeededError

SLIP = {"7.variance": "999"}
NONSENSE = dict(
    zip(
        ["5.a", "5.b", "5.mean", "5.map", "7.mean", "7.variance"],
        ["9", "9", "0.01", "0.02", "9", "99"],
        strict=True,
    )
)


def reference(said):
    return re.search(r"Held (R[A-Z2-7]{7})", said)[1]


def test_a_late_file_adds_and_the_same_file_changes_nothing(course):
    first = course.responses(*map(course.row, ["001", "002", "003"]))
    course.grade(first)
    course.grade(course.responses(course.row("004")), "late.csv")
    assert course.totals == "6 6 6 6"
    record = course.files["record.json"]
    assert "was given before" in course.grade(first, "copy.csv")
    course.grade()
    assert (course.totals, course.files["record.json"]) == ("6 6 6 6", record)


def test_a_later_submission_replaces_only_what_it_fills_in_readably(course):
    again = {"Roll": "001", "7.variance": course.right("001")["7.variance"], "5.a": "আগেরটাই"}
    course.grade(course.responses(course.row("001", SLIP), again))
    assert course.totals == "6 - - -"
    course.grade(course.responses({"Roll": "001", **SLIP}), "late.csv")
    assert course.totals == "5 - - -"


@pytest.mark.parametrize("stamp", [{"Timestamp": "2026/11/30 9:00:00 AM GMT+6"}, {}])
def test_a_longer_export_does_not_undo_a_correction_sent_since(course, stamp):
    old = course.row("001", SLIP, **stamp)
    course.grade(course.responses(old), "form.csv")
    course.grade(course.responses(course.row("001")), "mail.csv")
    course.grade(course.responses(old, course.row("002", **stamp)), "form.csv")
    assert course.totals == "6 6 - -"


@pytest.mark.parametrize(("mode", "totals"), [("add", "6 6 6 6"), ("replace", "- - 6 6")])
def test_a_file_under_an_earlier_name_is_asked_about(course, mode, totals):
    course.grade(course.responses(course.row("001"), course.row("002")), "responses.csv")
    second, before = course.responses(course.row("003"), course.row("004")), dict(course.files)
    with pytest.raises(ChoiceNeededError, match=r"for 001, 002.*--add.*--replace"):
        course.grade(second, "responses (1).csv")
    assert course.files == before
    course.grade(second, "responses (1).csv", mode=mode)
    assert course.totals == totals


def test_replacing_takes_away_the_shorter_exports_too_but_not_another_section(course):
    rows = [course.row("001", Roll="100"), course.row("002")]
    course.grade(course.responses(rows[0], course.row("004")))
    course.grade(course.responses(course.row("003")), mode="add")
    assert "unknown id 100" in course.grade(course.responses(*rows, course.row("004")))
    rows[0]["Roll"] = "001"
    assert "Held" not in course.grade(course.responses(*rows), mode="replace")
    assert course.totals == "6 6 6 -"


def test_a_row_stays_set_aside_after_a_spreadsheet_has_saved_it_again(course):
    rows = [course.row(r, Timestamp="30/11/2026 9:00:41") for r in ("001", "002")]
    course.grade(course.responses(*rows))
    course.adjust("rows", row=course.homework.record.files[0].rows[0].reference, belongs_to="no")
    cells = [
        [datetime(2026, 11, 30, 9), *(float(r[n]) for n in r if n != "Timestamp")] for r in rows
    ]
    header = ["Timestamp", *(name for name in rows[0] if name != "Timestamp")]
    said = course.grade([header, *cells], "saved.xlsx")
    assert ("submissions" in said, "there already, and count once: 2" in said) == (False, True)
    assert course.totals == "- 6 - -"
    course.grade(withdraw="F1")
    assert course.totals == "- 6 - -"


def test_going_back_to_an_earlier_answer_counts(course):
    course.grade(course.responses(course.row("001"), course.row("001", SLIP), course.row("001")))
    assert course.totals == "6 - - -"


def test_a_file_is_withdrawn_brought_back_and_replaced(course):
    first = course.responses(course.row("001", SLIP), course.row("002"))
    course.grade(first, "first.csv")
    course.grade(course.responses(course.row("001")), "late.csv")
    course.grade(withdraw="first.csv")
    assert course.totals == "6 - - -"
    assert "counts again" in course.grade(first, "first.csv")
    assert course.totals == "6 6 - -"
    course.grade(
        course.responses(course.row("001", SLIP), course.row("003")), "b.csv", replace="F1"
    )
    assert course.totals == "6 - 6 -"
    with pytest.raises(UserError, match=r"those that count: F3 b\.csv .*F2 late\.csv"):
        course.grade(withdraw="first.csv")


@pytest.mark.parametrize(
    ("first", "second", "order"),
    [
        ("2026/03/02 1:05:00 PM GMT+6", "2026/03/02 11:00:00 AM GMT+6", "reversed"),
        ("2026/03/02 12:05:00 AM GMT+6", "2026/03/02 1:00:00 AM GMT+6", "timestamps"),
        ("2026/03/02 10:00:00 পূর্বাহ্ণ GMT+6", "2026/03/02 2:00:00 অপরাহ্ণ GMT+6", "timestamps"),
        ("2026/03/02 10:00:00 a.m.", "2026/03/02 2:00:00 p.m.", "timestamps"),
        ("01/04/2026 9:00:00", "31/03/2026 22:00:00", "reversed"),
        ("10/1/2026 9:00:00", "9/30/2026 22:00:00", "reversed"),
        ("1-Apr-26 9:00", "31-Mar-26 22:00", "reversed"),
        ("April 1, 2026 9:00", "March 31, 2026 22:00", "reversed"),
        ("46095.5", "46095.25", "reversed"),
        ("2/3/2026 10:00:00", "2/3/2026 9:00:00", "reversed"),
        ("2026/03/02 10:00:00 সকাল", "2026/03/02 2:00:00 দুপুর", "arrival"),
        ("2026-12-11 09:00:00", "2026-01-12 09:00:00", "reversed"),
        ("2026-11-10T08:00:00Z", "2026-11-10T12:00:00+06:00", "reversed"),
        ("2026-11-10 08:00:00 UTC", "2026/11/10 12:00:00 PM GMT+6", "reversed"),
        ("2026-12-11 09:00:00", "13/11/2026 09:00:00", "arrival"),
        ("2026-03-02 09:00:00", "", "arrival"),
    ],
)
def test_times_order_submissions_only_when_they_are_understood(course, first, second, order):
    rows = course.row("001", Timestamp=first), course.row("001", SLIP, Timestamp=second)
    said = course.grade(course.responses(*rows))
    assert course.totals[0] == ("6" if order == "reversed" else "5")
    assert ("timestamps" in said) == (order != "arrival")


@pytest.mark.parametrize(("dates", "total"), [("day-first", "6"), ("month-first", "5")])
def test_the_day_is_asked_for_when_it_decides_the_last_answer(course, dates, total):
    rows = (
        course.row("001", Timestamp="2/3/2026 9:00"),
        course.row("001", SLIP, Timestamp="3/2/2026 9:00"),
    )
    with pytest.raises(ChoiceNeededError, match="--dates"):
        course.grade(course.responses(*rows))
    course.grade(course.responses(*rows), dates=dates)
    course.grade(course.responses(*rows, course.row("002", Timestamp="3/3/2026 9:00")))
    assert course.totals == f"{total} 6 - -"
    course.grade(course.responses(*rows), dates="day-first")
    assert course.totals == "6 6 - -"


def test_a_new_deadline_makes_nobody_late_by_swapping_day_and_month(course):
    course.assign(due="2026-12-20")
    assert "CHECK" not in course.grade(
        course.responses(course.row("001", Timestamp="12/11/2026 9:00"))
    )
    course.assign(due="2026-12-05")
    said = course.grade()
    assert "--dates" in said
    assert "Late" not in said


def test_lateness_is_by_the_clock_of_the_class(course):
    stamps = {"001": "2026-12-01 17:30:00 UTC", "002": "2026-12-01 21:30:00 UTC"}
    said = course.grade(course.responses(*(course.row(r, Timestamp=s) for r, s in stamps.items())))
    assert re.findall(r"Late \((.*?),.*: (.*)", said) == [("2026-12-02 03:30", "002")]


def test_late_rows_are_flagged_unless_the_deadline_was_extended(course):
    stamps = {"001": "1/12/2026 23:59:30", "002": "2/12/2026 0:01:00", "003": "2/12/2026 9:00:00"}
    course.adjust("students", id="003", extension="2026-12-03")
    rows = course.responses(*(course.row(r, Timestamp=s) for r, s in stamps.items()))
    said = course.grade(rows, dates="day-first")
    assert re.findall(r"Late \((.*?),.*: (.*)", said) == [("2026-12-02 00:01", "002")]
    assert course.totals == "6 6 6 -"
    assert "দেরিতে" in course.table()["002"]["note"]


@pytest.mark.parametrize(
    ("own", "other"),
    [
        ({"Name": "নমুনা ক"}, {"Name": "নমুনা খ"}),
        ({"Email": "s1@example.org"}, {"Email": "home@example.org"}),
        ({}, {}),
    ],
)
@pytest.mark.parametrize("step", [1, -1])
def test_a_mistyped_roll_costs_a_classmate_nothing(course, own, other, step):
    rows = [course.row("001", **own), course.row("002", Roll="001", **other)][::step]
    said = course.grade(course.responses(*rows))
    assert course.totals == "6 - - -"
    assert all(text in said for text in ("002's", *other.values()))
    assert course.right("002")["7.mean"] not in course.text_of("feedback/001.html")
    course.adjust("rows", row=reference(said), belongs_to=2)
    assert "Held" not in course.grade()
    assert course.totals == "6 6 - -"


def test_a_correction_by_roll_leaves_the_rolls_owner_alone(course):
    rows = course.row("001", Name="নমুনা ক"), course.row("002", Roll="001", Name="নমুনা খ")
    course.adjust("rows", row="001", belongs_to="002")
    course.grade(course.responses(*rows))
    assert course.totals == "6 6 - -"


def test_rows_whose_names_are_not_the_rosters_wait(course):
    rows = course.row("001", SLIP, Name="Alif"), course.row("001", Name="Bea")
    said = course.grade(course.responses(*rows))
    assert course.totals == "- - - -"
    assert all(name in course.table()["001"]["note"] for name in ("Alif", "Bea"))
    assert "999" not in course.text_of("feedback/001.html")
    course.adjust("rows", row=reference(said), belongs_to="হ্যাঁ")
    course.adjust("rows", row=reference(course.grade()), belongs_to="no")
    course.grade()
    assert course.totals == "5 - - -"


def test_a_row_is_set_aside(course):
    said = course.grade(course.responses(course.row("001"), course.row("002", Roll="test")))
    course.adjust("rows", row=reference(said).lower(), belongs_to="no")
    assert "Held" not in course.grade()


def test_another_assignments_file_waits_and_harms_no_mark(course):
    course.grade(course.responses(course.row("001")))
    said = course.grade(
        course.responses(*({"Roll": r, **NONSENSE} for r in ("001", "002"))), "b.csv"
    )
    assert "--withdraw F2" in said
    assert course.totals == "6 - - -"
    course.adjust("rows", row="F2", belongs_to="yes")
    course.grade()
    assert course.totals == "0 0 - -"


@pytest.mark.parametrize("name", ["নমুনা খ", ""])
def test_a_weak_student_is_simply_marked(course, name):
    weak = {"Roll": "002", "Name": name, **NONSENSE}
    assert "Held" not in course.grade(course.responses(course.row("001"), weak))
    assert course.totals == "6 0 - -"


def test_a_poor_first_try_that_was_sent_again_needs_no_decision(course):
    assert "Held" not in course.grade(
        course.responses({"Roll": "001", **NONSENSE}, course.row("001"))
    )
    assert course.totals == "6 - - -"


def test_a_column_that_fits_nobody_waits(new_course):
    course = new_course()
    course.assign("Roll\n" + "\n".join(map(str, range(101, 113))), exercises=[5, 7])
    said = course.grade(course.responses(*(course.row(str(n), SLIP) for n in range(101, 113))))
    assert "under 7.variance" in said
    assert set(course.totals.split()) == {"-"}
    course.adjust("rows", row="F1", belongs_to="yes")
    course.grade()
    assert set(course.totals.split()) == {"5"}


def test_one_slip_costs_one_mark(course):
    right = course.right("001")
    a, b = int(right["5.a"]) + 7, int(right["5.b"])
    slipped = {"5.a": a, "5.mean": f"{a / (a + b):.3f}", "5.map": f"{(a - 1) / (a + b - 2):.3f}"}
    course.grade(course.responses(course.row("001", slipped)))
    assert course.totals == "5 - - -"
    assert course.text_of("feedback/001.html").count("ধাপটি ঠিক") == 2


def test_the_report_names_nobody_and_hides_no_failure(course):
    rows = course.row("001", {"5.mean": "2.5", "5.map": "জানি না"}), course.row("002", Name="নমুনা খ")
    course.grade(course.responses(*rows, course.row("003", Roll="777")))
    report = course.text_of("report.html")
    assert not re.search("00[1-4]|777|নমুনা|জানি", report)
    assert re.findall(r": (\d+)%", report)[:4] == ["100", "100", "50", "50"]


@pytest.mark.parametrize("name", ["form (1).csv", "export-2.csv"])
def test_a_second_download_under_another_name_repeats_nothing(course, name):
    rows = [course.row("001", SLIP), course.row("002")]
    course.grade(course.responses(*rows), "form.csv")
    course.grade(course.responses(course.row("001")), "mail.csv")
    course.grade(course.responses(*rows, course.row("003")), name)
    assert course.totals == "6 6 6 -"


def test_a_row_that_fits_nothing_does_not_displace_one_that_fits(course):
    later = {"Roll": "001", "Name": "নমুনা ক", **NONSENSE}
    assert "Held" in course.grade(course.responses(course.row("001", Name="নমুনা ক"), later))
    assert course.totals == "6 - - -"


def test_two_of_a_classmates_answers_under_the_wrong_roll(course):
    short = {"Roll": "003", **dict(list(course.right("004").items())[:2])}
    assert "004's" in course.grade(course.responses(course.row("003"), short))
    assert course.totals == "- - 6 -"


def test_an_extension_never_shortens_the_time(course):
    course.adjust("students", id="001", extension="2026-12-03")
    course.assign(due="2026-12-20")
    assert "Late" not in course.grade(
        course.responses(course.row("001", Timestamp="14/12/2026 9:00"))
    )

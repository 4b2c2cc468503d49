"""`grade`, `pack` and `gradebook` on a real disk."""

import os
import random
import re
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from openpyxl import load_workbook

from bayesbook.cli.storage import working_on


def answers_in(folder, read_csv):
    found = {}
    for row in read_csv(folder / "key.csv"):
        found.setdefault(row["id"], {})[f"{row['exercise']}.{row['field']}"] = row["answer"]
    return found


def form(rows):
    return [list(rows[0]), *(list(row.values()) for row in rows)]


def append(path, sheet, values):
    workbook = load_workbook(path)
    next(each for each in workbook if sheet in each.title).append(values)
    workbook.save(path)


def test_a_class_of_120_through_a_week(run, write, tmp_path, read_csv):
    """A late file, a dispute, a wrong roll and a proof marked by hand."""
    rolls, hw = [f"{n:03}" for n in range(1, 121)], tmp_path / "hw"
    roster = write([["রোল", "নাম"], *([roll, f"নমুনা {roll}"] for roll in rolls)], "roster.xlsx")
    due = "--due", "2026-12-01 17:00", "--zone", "Asia/Dhaka"
    run("assign", roster, "--exercises", "5,7,3", "--marks", "3=5", *due, "--out", hw, fonts=True)
    class_file = (hw / "homework.html").read_text(encoding="utf-8")
    assert len(class_file.encode()) < 500_000
    assert "নমুনা 0" not in class_file
    key, rng = answers_in(hw, read_csv), random.Random(1)
    slipped = {"007", *rng.sample(rolls, 30)}

    def row(roll, stamp="2026/12/01 9:00:00 AM GMT+6", typed=None):
        slip = {"7.variance": "999"} if roll in slipped else {}
        who = {"Timestamp": stamp, "Name": f"নমুনা {roll}", "Roll": typed or roll}
        return who | key[roll] | slip

    def totals():
        return {each["id"]: each["total"] for each in read_csv(hw / "marks.csv")}

    expected = {roll: "5" if roll in slipped else "6" for roll in rolls}
    on_time = [*map(row, rolls[:117]), row("118", typed="018")]
    said = run("grade", hw, write(form(on_time), "form.xlsx"))
    assert totals() == expected | {"118": "", "119": "", "120": ""}

    append(hw / "adjustments.xlsx", "rows", [re.search(r"Held (\w+)", said)[1], 118])
    append(hw / "adjustments.xlsx", "overrides", [7, "7.variance", 1, "a slip in copying"])
    workbook = load_workbook(hw / "marks.xlsx")
    workbook.active["I2"] = 4
    workbook.save(hw / "marks.xlsx")
    assert '001 3.written "4"' in run("grade", hw, fails=True)
    append(hw / "adjustments.xlsx", "students", [1, None, 4])
    late = write(form([row("119", "2026/12/01 5:01:00 PM GMT+6")]), "late.xlsx")
    assert "and counted: 119" in run("grade", hw, late)
    expected |= {"001": str(int(expected["001"]) + 4), "007": "6", "120": ""}
    assert totals() == expected


def test_from_the_written_workbook_to_a_gradebook_by_way_of_one_file(run, folder, read_csv):
    workbook, key = load_workbook(folder / "responses.xlsx"), answers_in(folder, read_csv)
    header, *rows = workbook.active.rows
    for first, *cells in rows[:2]:
        for heading, cell in zip(header[1:], cells, strict=True):
            cell.value = f"{float(key[first.value][heading.value]):.3f}".rstrip("0")
    workbook.save(folder / "responses.xlsx")
    packed, term = folder.parent / "one.zip", folder.parent / "term.xlsx"
    run("pack", folder, "--out", packed)
    run("grade", packed, folder / "responses.xlsx")
    marks = read_csv(folder.parent / "one-files" / "marks.csv")
    assert [row["total"] for row in marks] == ["10", "10", ""]
    term.write_bytes(b"my own")
    run("gradebook", packed.rename(folder.parent / "moved.zip"), "--out", term)
    assert [row["moved"] for row in read_csv(term.with_suffix(".csv"))] == ["10", "10", "0"]
    assert term.with_stem("term.earlier-1").read_bytes() == b"my own"


def test_the_gradebook_keeps_its_weights_in_the_saved_file(run, write, stored):
    packed, out = stored.with_name("one.zip"), ("--out", stored.with_name("term.xlsx"))
    run("grade", stored, write("id,5.a\n007,12\n"))
    run("gradebook", stored, *out, "--weights", "12.5", "--best", 1)
    run("pack", stored, "--out", packed)
    assert "Weights: one 12.5. Each student's best 1 count." in run("gradebook", packed, *out)
    run("gradebook", packed, *out, "--best", 0)
    assert "Weights: one 12.5. All count." in run("gradebook", packed, *out)


def test_each_question_has_its_option(run, write, stored, read_csv):
    def totals():
        return " ".join(row["total"] or "-" for row in read_csv(stored / "marks.csv"))

    run("assign", "--due", "2027-01-15", "--out", stored)
    first = write("Timestamp,id,5.a\n2/1/2027 9:00,007,12\n")
    assert "--dates" in run("grade", stored, first, fails=True)
    assert "Late" in run("grade", stored, first, "--dates", "month-first")
    second = write("id,Name,5.a\n0012,Other,12\n")
    assert "--add" in run("grade", stored, second, fails=True)
    assert "--confirm-names" in run("grade", stored, second, "--add")
    run("grade", stored, "--confirm-names")
    assert totals() == "1 - 1"
    run("grade", stored, write("id,5.a,5.b\n007,12,6\n"), "--replace")
    (stored / "marks.csv").write_bytes(b"mine")
    assert "--discard-edits" in run("grade", stored, fails=True)
    run("grade", stored, "--discard-edits")
    assert (totals(), (stored / "marks.earlier-1.csv").read_bytes()) == ("2 - 1", b"mine")


def test_one_wrong_file_among_several_changes_nothing(run, write, stored, snapshot):
    before = snapshot(stored)
    files = write("id,5.a\n007,12\n", "good.csv"), write("id,name\n007,x\n", "bad.csv")
    assert "bad.csv" in run("grade", stored, *files, fails=True)
    assert snapshot(stored) == before


def test_a_file_held_open_is_named(run, write, stored, snapshot, monkeypatch):
    run("grade", stored)
    before, replace = snapshot(stored), Path.replace

    def as_on_windows(path, target):
        if target.name == "marks.csv":
            raise PermissionError(13, "Access is denied", str(path), None, str(target))
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    assert re.search(
        "marks.csv.*close it", run("grade", stored, write("id,5.a\n7,12\n"), fails=True)
    )
    assert snapshot(stored) == before


def test_two_commands_do_not_work_on_one_folder(run, stored):
    with working_on(stored):
        assert "another command" in run("grade", stored, fails=True)


def test_output_takes_ordinary_permissions(assigned, tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").touch()
    for path in (assigned, *assigned.rglob("*")):
        usual = tmp_path / ("folder" if path.is_dir() else "file")
        assert stat.S_IMODE(path.stat().st_mode) == stat.S_IMODE(usual.stat().st_mode)


@pytest.mark.slow
def test_marking_needs_no_numpy_no_scipy_and_no_bengali_locale(write, folder, read_csv):
    folder = folder.rename(folder.with_name("খাতা"))
    barred = "import sys; sys.modules.update(numpy=None, scipy=None)"
    command = [sys.executable, "-c", f"{barred}; from bayesbook.cli import main; main()", "grade"]
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "cp1252"}
    right = answers_in(folder, read_csv)["007"]["5.a"]
    responses = write(f"id,5.a\n007,{right}\n০৯,12\n", "উত্তর.csv")
    output = subprocess.check_output([*command, folder, responses], env=os.environ | locale)
    assert "unknown id ০৯" in output.decode()
    assert "খাতা" in (folder / "report.html").read_text(encoding="utf-8")
    assert read_csv(folder / "marks.csv")[0]["total"] == "1"

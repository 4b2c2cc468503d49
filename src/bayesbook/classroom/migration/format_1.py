"""What a format 1 folder knows of its marking. It kept no responses, only what it wrote out.

The patterns read pages that format 1 wrote, whose markup can no longer change.
"""

import hashlib
import html
import re
from collections.abc import Mapping

from bayesbook.classroom.homework import Homework
from bayesbook.classroom.marks_files import MARKS_CSV, NOTE, differences, marks_table, read_marks
from bayesbook.classroom.reading.grids import Upload
from bayesbook.classroom.record.assignment import TOTAL, Assignment
from bayesbook.classroom.record.deciding import Entry, checked
from bayesbook.classroom.record.history import MarksTable, ResponseFile, Snapshot, Submission
from bayesbook.classroom.record.students import file_name
from bayesbook.messages import say

_ANSWER = re.compile(
    r'<td class="typed"><bdi>(.*?)</bdi></td>\s*<td><span class="(\w+)">|<td></td><td>দেখা হয়নি'
)
_POINTS = {"right": "1", "wrong": "0", "blank": "0"}


def _earlier_marking(
    assignment: Assignment, files: Mapping[str, bytes], marks: MarksTable
) -> tuple[list[Submission], MarksTable]:
    """The answers with the marks that they got, and the marks as `grade` wrote them.

    Where `marks` differs from the second, the instructor has edited it.
    """
    rows, issued = [], MarksTable()
    for number, student in enumerate(assignment.students, 2):
        page = files.get(f"feedback/{file_name(student.id)}", b"").decode(errors="replace")
        found, cells = _ANSWER.findall(page), marks.get(student.id, {})
        if len(found) == len(assignment.columns):
            shown = {n: pair for n, pair in zip(assignment.columns, found, strict=True) if pair[1]}
            answers = {name: html.unescape(typed) for name, (typed, _) in shown.items()}
            points = {name: _POINTS.get(verdict, "") for name, (_, verdict) in shown.items()}
        else:
            # With its feedback there and empty, a student was absent and any mark is by hand.
            usual = [n for n in assignment.columns if cells.get(n) in ("0", "1") and not page]
            answers, points = dict.fromkeys(usual, ""), {name: cells[name] for name in usual}
        kept = {name: int(text) for name, text in points.items() if text}
        issued[student.id] = points | {TOTAL: str(sum(kept.values())) if answers else ""}
        if cells.get("note", "").startswith(("জমা পড়েনি", "নম্বর দেওয়া বাকি")):
            issued[student.id]["note"] = cells["note"]
        if answers:
            rows.append(Submission(student.id, answers, number, kept=kept))
    return rows, issued


def keep_marks(homework: Homework, files: Mapping[str, bytes]) -> None:
    old, content = homework.assignment, files.get(MARKS_CSV, b"")
    marks = read_marks(Upload(MARKS_CSV, content), homework.results) if content else {}
    rows, written = _earlier_marking(old, files, marks)
    if not (rows or marks):
        return
    file = ResponseFile(1, MARKS_CSV, hashlib.sha256(content).hexdigest(), homework.at, rows)
    homework.record = homework.record.plus(file, Snapshot(marks))
    homework.notes.append(say("marks_kept", count=len(rows)))
    # Editing marks.csv was format 1's only way to give a mark by hand.
    edits = [(roll, name) for roll, name in differences(marks, written) if roll in written]
    entries = [
        Entry("mark", roll, name, marks[roll][name], where=say("of_roll", id=roll, what=MARKS_CSV))
        for roll, name in edits
        if name in (*old.items, TOTAL)
    ]
    entries += [Entry("note", roll, "", marks[roll][name]) for roll, name in edits if name == NOTE]
    homework.store(checked((e for e in entries if e.item != TOTAL), homework.results), MARKS_CSV)
    # A total that only adds up the edited cells is no decision of its own.
    sums = marks_table(homework.results)
    totals = (e for e in entries if e.item == TOTAL and e.value != sums[e.subject][TOTAL])
    homework.store(checked(totals, homework.results), MARKS_CSV)

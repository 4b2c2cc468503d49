"""A term's assignments in one workbook, and in a CSV for an LMS."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import NamedTuple

from bayesbook.classroom.homework import Homework
from bayesbook.classroom.record.history import Key
from bayesbook.classroom.record.marking import Marks
from bayesbook.classroom.record.students import Student, as_number, is_another_name, matched
from bayesbook.classroom.writing.spreadsheets import Value, as_csv, as_workbook, number
from bayesbook.locale import catalogue
from bayesbook.messages import Message, RefusalError, few, say

_WORDS = catalogue("classroom")["gradebook"]


class Standing(NamedTuple):
    total: float | None
    remark: str
    """The key of one."""


def _standing(part: Homework, student: Student, marks: Marks | None) -> Standing:
    if part.record.decided("excused", marks.id if marks else as_number(student.id)):
        return Standing(None, "excused")
    if marks is None:
        return Standing(0, "unlisted")
    if marks.waits:
        return Standing(None, "waits")
    if marks.total is None and not marks.counted:
        return Standing(0, "absent")
    unread = set(marks.unmarked) & set(part.assignment.columns)
    if marks.total is None or any(part.results.worth[n] for n in set(marks.unmarked) - unread):
        return Standing(None, "unmarked")
    return Standing(marks.total, "unread" if unread else "")


def _weight(part: Homework) -> float:
    """What its full marks count for."""
    return float(part.record.decided("term_weight") or part.results.out_of)


def _best(shares: dict[int, float], weights: list[float], count: int | None) -> list[int]:
    """Those with the highest weighted mean, which need not be the highest shares (Dinkelbach)."""
    chosen, level = list[int](), -1.0
    while others := sorted(shares, key=lambda at: weights[at] * (level - shares[at]))[:count]:
        mean = fmean([shares[at] for at in others], [weights[at] for at in others])
        if mean <= level:
            break
        chosen, level = others, mean
    return chosen


@dataclass
class Line:
    student: Student
    marks: dict[Homework, Marks] = field(default_factory=dict)
    standings: list[Standing] = field(default_factory=list)
    earned: float | None = None
    out_of: float | None = None
    percent: float | None = None
    remarks: str = ""

    @property
    def left(self) -> bool:
        return any(marks.decided("left") for marks in self.marks.values())


class Gradebook:
    def __init__(self, homeworks: Collection[Homework]) -> None:
        self.notes: list[Message] = []
        tags = Counter(each.assignment.tag for each in homeworks)
        if twice := few(each.title for each in homeworks if tags[each.assignment.tag] > 1):
            raise RefusalError("assignment_twice", names=twice)
        bests = filter(None, (each.record.in_force.get(Key("best")) for each in homeworks))
        newest = max(bests, key=lambda decision: decision.at, default=None)
        self.best = int(newest.value) if newest else None
        self.parts = list(filter(self._counts, homeworks))
        self.weights = list(map(_weight, self.parts))
        titles = [part.title for part in self.parts]
        self.names = [f"{t} ({at})" if titles.count(t) > 1 else t for at, t in enumerate(titles, 1)]
        self.lines: list[Line] = []
        for part in self.parts:
            self._merge(part)
        for line in self.lines:
            self._add_up(line)
        if left := few(line.student.id for line in self.lines if line.left):
            self.notes.append(say("of_students", note=say("left"), ids=left))
        for at, name in enumerate(self.names):
            for kind in ("absent", "unlisted", "unread", "unmarked", "waits"):
                if ids := few(e.student.id for e in self.lines if e.standings[at].remark == kind):
                    self.notes.append(say(f"{kind}_in", name=name, ids=ids))

    def _counts(self, part: Homework) -> bool:
        results = part.results
        if not (begun := bool(results.totals or part.record.counted_files)):
            self.notes.append(say("nothing_marked_in", name=part.title))
        elif items := few(map(part.assignment.label, results.unweighed)):
            self.notes.append(say("at", where=part.title, what=say("unweighed", items=items)))
        if results.held:
            self.notes.append(say("held_in", name=part.title, count=len(results.held)))
        return begun and _weight(part) > 0 and results.out_of > 0

    def _merge(self, part: Homework) -> None:
        listed = [marks.student for marks in part.results.marks]
        known, renamed = matched(listed, [line.student for line in self.lines]), []
        lines = {known[line.student.id]: line for line in self.lines if line.student.id in known}
        for marks, student in zip(part.results.marks, listed, strict=True):
            if not (line := lines.get(student)):
                self.lines.append(line := Line(student))
            line.marks[part] = marks
            if is_another_name(line.student.name, student.name):
                renamed.append(student.id)
            if len(student.columns) > len(line.student.columns) or not line.student.name:
                line.student = replace(student, id=line.student.id)
        if len(renamed) > max(1, len(known) / 2):
            raise RefusalError("another_class", name=part.title, ids=few(renamed))
        if renamed:
            self.notes.append(say("names_differ", name=part.title, ids=few(renamed)))

    def _add_up(self, line: Line) -> None:
        parts, weights = self.parts, self.weights
        line.standings = [_standing(part, line.student, line.marks.get(part)) for part in parts]
        totals = {
            at: each.total for at, each in enumerate(line.standings) if each.total is not None
        }
        shares = {at: total / parts[at].results.out_of for at, total in totals.items()}
        chosen = _best(shares, weights, self.best)
        remarks = [(at, each.remark) for at, each in enumerate(line.standings) if each.remark]
        if chosen and not any(why in ("waits", "unmarked") for _, why in remarks):
            earned = sum(shares[at] * weights[at] for at in chosen)
            line.earned, line.out_of = round(earned, 2), sum(weights[at] for at in chosen)
            line.percent = round(100 * earned / line.out_of, 1)
            remarks += [(at, "dropped") for at in shares if at not in chosen]
        texts = [f"{self.names[at]}: {_WORDS[why]}" for at, why in remarks]
        line.remarks = "; ".join([_WORDS["left"]] * line.left + texts)

    def _table(self) -> list[list[Value]]:
        """The roster's own columns, where it had any, and each assignment's total."""
        model = next((line.student for line in self.lines if line.student.columns), None)
        model = model or Student("id", "name", columns=(("id", "id"), ("name", "name")))
        students = (model, *(line.student for line in self.lines))
        headings = list(dict.fromkeys(h for student in students for h, _ in student.columns))
        # One who is on no roster with these columns still has a roll, which goes where rolls go.
        role = {cell: heading for heading, cell in model.columns}
        rows: list[list[Value]] = [[*headings, *self.names]]
        for line in self.lines:
            cells = {role.get(model.id, headings[0]): line.student.id} | dict(line.student.columns)
            if model.name in role and line.student.name:
                cells[role[model.name]] = line.student.name
            totals = (number(each.total) for each in line.standings)
            rows.append([*(cells.get(heading, "") for heading in headings), *totals])
        return rows

    def lms_file(self) -> bytes:
        return as_csv(self._table())

    def workbook(self) -> bytes:
        marks = self._table()
        marks[0] += _WORDS["sums"]
        for row, line in zip(marks[1:], self.lines, strict=True):
            row += [*map(number, (line.earned, line.out_of, line.percent)), line.remarks]
        weights = [_WORDS["weights_header"]]
        for name, part, weight in zip(self.names, self.parts, self.weights, strict=True):
            weights.append([name, number(part.results.out_of), number(weight)])
        weights += [[_WORDS["best"], None, self.best]] if self.best else []
        return as_workbook({_WORDS["marks"]: marks, _WORDS["weights"]: weights})

"""Whose each submission is. What the roster cannot settle is held for the instructor."""

from collections import defaultdict
from dataclasses import replace

from bayesbook.classroom.record.assignment import Assignment, Sheet
from bayesbook.classroom.record.history import ACCEPT, REJECT, Record, Submission
from bayesbook.classroom.record.judged import count_right, fit_nothing, judge_sheet
from bayesbook.classroom.record.received import Received, in_order, received
from bayesbook.classroom.record.students import Register, Student, as_number, id_key, name_key
from bayesbook.messages import few, say
from bayesbook.questions.judging import Judgement

_SLIPPED = 10, 0.05
"""Answers, and the share that fit. Many fail a hard question, but all fail a slipped column."""
_MOST_SEARCHES = 50


def _students(assignment: Assignment, rows: list[Received]) -> list[Student]:
    """A quiz with no roster has whoever sat it."""
    versioned = [each.row for each in rows if each.row.version is not None and each.row.id]
    if assignment.sitters or not versioned:
        return assignment.students
    unversioned = {as_number(each.row.id) for each in rows if each.row.version is None}
    found = {as_number(s.id): s for s in assignment.students if as_number(s.id) in unversioned}
    for row in versioned:
        found.setdefault(as_number(row.id), Student(row.id, row.name, row.address))
    return list(found.values())


def _other_sender(one: Submission, other: Submission, student: Student) -> bool:
    marks = [(one.phone, other.phone), (one.version or "", other.version or "")]
    if not (one.key and other.key):
        marks.append((one.address, other.address))
        marks += [] if student.name else [(name_key(one.name), name_key(other.name))]
    return any(a and b and as_number(a) != as_number(b) for a, b in marks)


class Matching:
    def __init__(self, assignment: Assignment, record: Record) -> None:
        self.assignment, self.record = assignment, record
        rows = received(record, assignment.heading.zone)
        self.register = Register(
            replace(each, name=record.decided("name", each.id) or each.name)
            for each in _students(assignment, rows)
        )
        self.sheets = {sheet.student.id: sheet for sheet in assignment.sheets}
        self._versions = Register(sheet.student for sheet in assignment.sheets)
        self.matched_loosely: dict[str, str] = {}
        self.doubted_files: set[int] = set()
        self.doubted_columns: dict[int, list[str]] = {}
        """By file."""
        for each in rows:
            self._place(each)
        self.settled = [each for each in rows if each.ruling]
        rows = [each for each in rows if each.ruling != REJECT]
        self._doubt_files([each for each in rows if not (each.held or self._is_trusted(each))])
        self.rows: dict[str, list[Received]] = defaultdict(list)
        """By owner, in order. Those with none are under the empty text."""
        for each in rows:
            self.rows[each.owner].append(each)
        for student in self.register.students.values():
            self._settle(student)
        self.key_owners = {each.row.key: each.owner for each in rows[::-1] if not each.held}
        """Each key serves the first student for whom it counts, and no other."""
        self.held = [e for roll in (*self.register.students, "") for e in self.rows[roll] if e.held]
        self.claimed: dict[str, list[Received]] = defaultdict(list)
        """By student, the held rows under other rolls that seem to be theirs."""
        for at, each in enumerate(self.held):
            self._suggest(each, search=len(self.held) - at <= _MOST_SEARCHES)

    def _name_agrees(self, row: Submission, student: Student) -> bool:
        if not student.name or not (row.name or row.key):
            return True
        return name_key(row.name) == name_key(student.name) or self._is_confirmed(row, student)

    def _is_confirmed(self, row: Submission, student: Student) -> bool:
        return bool(self.record.decided("spelling", student.id, name_key(row.name)))

    def _classmate(self, row: Submission, student: Student | None) -> str:
        """Another student whose address or whole name the row carries."""
        agrees = student and student.name and self._name_agrees(row, student)
        found = self.register.fits(row.address) or ([] if agrees else self.register.named(row.name))
        return found[0] if len(found) == 1 and (not student or found[0] != student.id) else ""

    def _sheet_of(self, row: Submission, owner: str) -> Sheet | None:
        # A code answers the sheet of the roll that was typed, whoever typed it.
        if row.key and len(typed := self._versions.fits(row.id)) == 1:
            return self.sheets[typed[0]]
        if row.version is None and not self.assignment.sitters:
            return self.sheets.get(owner)
        fits = self._versions.fits(row.version or "")
        return self.sheets[fits[0]] if len(fits) == 1 else None

    def _place(self, each: Received) -> None:
        row = each.row
        owners = self.register.fits(row.id or row.address)
        student = self.register.students[owners[0]] if len(owners) == 1 else None
        each.ruling = next(filter(None, map(self.record.row_rulings.get, row.identities)), "")
        # A correction of a roll must not carry off the rows of that roll's true owner.
        if not each.ruling and (not student or self._classmate(row, student)):
            each.ruling = self.record.decided("row", id_key(row.id))
        if each.ruling not in ("", ACCEPT, REJECT):
            owners = self.register.fits(each.ruling)
        elif not each.ruling and student and row.id and row.id not in self.register:
            self.matched_loosely[row.id] = student.id
        if row.fault or len(owners) != 1:
            doubt = "held_ambiguous" if owners else "held_unknown" if row.id else "held_no_id"
            each.held = say(row.fault or doubt, id=few([row.id]), fits=few(owners))
            return
        each.owner, each.roster_name = owners[0], self.register.students[owners[0]].name
        if sheet := self._sheet_of(row, each.owner):
            each.sheet, each.judged = sheet, judge_sheet(sheet, dict.fromkeys(row.answers, row))
        else:
            each.held = say("held_no_version")

    def _is_trusted(self, each: Received) -> bool:
        """A code names its assignment and its fields itself, so it cannot be the wrong file."""
        accepted = self.record.decided("row", each.file.reference) == ACCEPT
        return accepted or bool(each.ruling or each.row.kept or each.row.key)

    def _doubt_files(self, rows: list[Received]) -> None:
        by_file: dict[int, dict[str, list[Judgement]]] = defaultdict(lambda: defaultdict(list))
        for each in rows:
            for name, judgement in each.judged.columns.items():
                by_file[each.file.number][name].append(judgement)
        for number, columns in by_file.items():
            if fit_nothing(judgement for column in columns.values() for judgement in column):
                self.doubted_files.add(number)
            elif slipped := [n for n, column in columns.items() if fit_nothing(column, *_SLIPPED)]:
                self.doubted_columns[number] = slipped

    def _doubt(self, each: Received, student: Student, rows: list[Received]) -> str:
        row = each.row
        if each.file.number in self.doubted_files and not self._is_trusted(each):
            return "held_file"
        if self._classmate(row, student):
            return "held_classmate"
        if not self._name_agrees(row, student):
            own = (e.row for e in rows if self._name_agrees(e.row, student))
            disputed = any(_other_sender(row, other, student) for other in own)
            return "held_sender" if disputed else "held_name"
        if self._is_trusted(each) and not (row.key and row.rank):
            return ""
        if row.rank and not self._is_confirmed(row, student):
            return "held_before"
        # A roll alone counts, unless two rows under it seem to answer different sheets.
        if row.key or not each.fits_nothing(2):
            return ""
        fitting = [at for at, other in enumerate(rows) if not other.fits_nothing(1)]
        wipes = fitting and fitting[0] < rows.index(each) and each.fits_nothing(3)
        return "held_misfit" if wipes or (fitting and self._sheet_fitted_by(row)) else ""

    def _sheet_fitted_by(self, row: Submission) -> str:
        size = len(row.filled)
        right, owner = max((count_right(sheet, row.filled), i) for i, sheet in self.sheets.items())
        return owner if right >= max(min(3, size), 2, size / 2) and not self.assignment.quiz else ""

    def _reasons_to_hold(self, rows: list[Received], student: Student) -> dict[Received, str]:
        unsure = [each for each in rows if not (each.ruling or each.row.counted)]
        held = {each: why for each in unsure if (why := self._doubt(each, student, rows))}
        rest = (each.row for each in rows if each not in held)
        senders = {(r.key, r.address, r.name, r.version): r for r in rest}.values()
        for each in unsure if len(senders) > 1 else ():
            row = each.row
            vouched = student.address and id_key(row.address) == id_key(student.address)
            disputed = any(_other_sender(row, other, student) for other in senders)
            if disputed and (row.version or not vouched):
                held.setdefault(each, "held_sender")
        return held

    _in_order = staticmethod(in_order)

    def _settle(self, student: Student) -> None:
        own = self.rows[student.id]
        rows = self._in_order([each for each in own if not each.held])
        self.rows[student.id] = [each for each in own if each.held] + rows
        held = self._reasons_to_hold(rows, student)
        counted = [each for each in rows if each not in held]
        held |= {e: "held_other_sheet" for e in counted if e.sheet is not counted[-1].sheet}
        for each, why in held.items():
            each.held = say(why, typed=few([each.row.name]), roster=student.name)

    def _suggest(self, each: Received, *, search: bool) -> None:
        row, student = each.row, self.register.students.get(each.owner)
        bearers = self.register.fits(row.id) if row.fault else []
        each.likely = self._classmate(row, student) or (bearers[0] if len(bearers) == 1 else "")
        if search and not each.likely and (not student or each.is_held_for("held_misfit")):
            each.likely = self._sheet_fitted_by(row)
        if each.is_held_for("held_name"):
            near = self.register.nearer_than(each.owner, row.name)
            each.likely = near[0] if len(near) == 1 else ""
        if not each.likely:
            return
        self.claimed[each.likely].append(each)
        # Sorted from both ends, so that a tie or an unknown time decides nothing.
        own = [other for other in self.rows[each.likely] if not other.held]
        lasts = {in_order(rows)[-1] is each for rows in ([each, *own], [*own, each])}
        if len(lasts) == 1 and not row.fault:
            each.suggested = each.likely if lasts.pop() else REJECT

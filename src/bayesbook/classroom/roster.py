"""The list of students."""

import re
from dataclasses import dataclass, field

from bayesbook.classroom.dates import is_date
from bayesbook.classroom.grids import Row
from bayesbook.classroom.headings import means
from bayesbook.classroom.ids import id_key
from bayesbook.classroom.tables import Source, Table, read_table
from bayesbook.classroom.text import SAVE_AS_UTF8, first_few, lost_its_letters, shortened
from bayesbook.errors import UserError

MAX_STUDENTS = 10_000
MAX_ID_LENGTH = 64
MAX_NAME_LENGTH = 200

_DIGIT = re.compile(r"\d")
_ROUNDED_OFF = re.compile(r"\d(?:[.,]\d+)?e\+\d+")
_CELL_ERROR = re.compile(r"#(?:n/a|[a-z/0]+[!?])")


@dataclass(frozen=True)
class Student:
    id: str
    name: str = ""


@dataclass(frozen=True)
class Roster:
    students: list[Student]
    notes: list[str] = field(default_factory=list)


def unnamed(count: int) -> Roster:
    if not 1 <= count <= MAX_STUDENTS:
        raise UserError(f"--count must be from 1 to the limit of {MAX_STUDENTS:,}")
    return Roster([Student(f"{number:03}") for number in range(1, count + 1)])


def read_roster(source: Source) -> Roster:
    table = read_table(source, lambda cell: means(cell, "name") or means(cell, "given"))
    name_columns = _name_columns(table)
    students: list[Student] = []
    first_row: dict[str, int] = {}
    skipped: list[Row] = []
    listed = [
        Student(row[table.id_column].lstrip("' "), " ".join(row[at] for at in name_columns).strip())
        for row in table.rows
    ]
    named = [each.id for each in listed if each.id and each.name and not _is_total(each)]
    numbered = all(map(_DIGIT.search, named))
    for row, student in zip(table.rows, listed, strict=True):
        if _is_total(student) or (name_columns and _is_caption(student, numbered)):
            skipped.append(row)
            continue
        earlier = first_row.setdefault(id_key(student.id), row.number)
        if fault := _fault(student):
            raise UserError(f"{source.path}, row {row.number}: {fault}")
        if earlier != row.number:
            raise UserError(
                f"{source.path}, row {row.number}: duplicate id {student.id}, also on row {earlier}"
            )
        students.append(student)
    if not students:
        raise UserError(f"{source.path} lists no students under its header")
    if len(students) > MAX_STUDENTS:
        raise UserError(f"{source.path} has more than the limit of {MAX_STUDENTS:,} students")
    notes = [
        f"Skipped row {row.number}, which names no student: {first_few(filter(None, row.cells), 3)}"
        for row in skipped
    ]
    if not name_columns:
        notes.append("No column is headed name or নাম, so the worksheets leave a line for it.")
    return Roster(students, notes)


def _name_columns(table: Table) -> list[int]:
    given, family = table.columns("given")[:1], table.columns("family")[:1]
    if given and family:
        return given + family
    return table.columns("name")[:1] or given or family


def _is_total(student: Student) -> bool:
    return means(student.id or student.name, "total")


def _is_caption(student: Student, numbered: bool) -> bool:
    """A title or a footnote. Words alone make one only where every student's id is `numbered`."""
    wordy = numbered and not _DIGIT.search(student.id)
    return not student.name and (wordy or not student.id or student.id.startswith("# "))


def _fault(student: Student) -> str | None:
    key = id_key(student.id)
    if not key or _CELL_ERROR.fullmatch(key):
        return f'the id is missing for "{shortened(student.name)}"'
    if lost_its_letters(student.id) or lost_its_letters(student.name):
        return f"question marks stand in place of Bengali letters: {SAVE_AS_UTF8}"
    if len(student.id) > MAX_ID_LENGTH or len(student.name) > MAX_NAME_LENGTH:
        return f"an id may have {MAX_ID_LENGTH} characters and a name {MAX_NAME_LENGTH}"
    # 21-03-45 is a likely roll number; a month's name or a full ISO date is not.
    as_date = is_date(student.id) and re.search(r"[a-z]|^\d{4}-\d\d-\d\d$", key)
    if as_date or _ROUNDED_OFF.fullmatch(key):
        return (
            f"a spreadsheet turned the id into {'the date' if as_date else 'the rounded number'} "
            f"{student.id}: format the column as text and enter the ids again"
        )
    return None

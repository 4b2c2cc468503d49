"""The list of students, from every sheet that has one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from bayesbook.classroom.reading import columns
from bayesbook.classroom.reading.grids import Grid, Row, Table, Upload, read_grids, tables
from bayesbook.classroom.reading.headings import is_bare_id, means, mentions, names_a_student
from bayesbook.classroom.record.students import Student, as_number, id_key, is_rounded_off, name_key
from bayesbook.classroom.text import folded, lost_its_letters, tidy, words
from bayesbook.classroom.times import is_date
from bayesbook.messages import Message, RefusalError, few, say, shortened

MAX_STUDENTS = 10_000
MAX_ID_LENGTH = 64
MAX_NAME_LENGTH = 200

_DIGIT = re.compile(r"\d")
_CELL_ERROR = re.compile(r"#(?:n/a|[a-z/0]+[!?])")
_RANGE = re.compile(r"(.*?)([0-9]{1,15}) ?(?:-|\.\.+|থেকে|to) ?(?:\1)?([0-9]{1,15})")


@dataclass(frozen=True)
class Roster:
    students: list[Student]
    notes: list[Message] = field(default_factory=list)


def _refuse_too_many(count: int) -> None:
    if count > MAX_STUDENTS:
        raise RefusalError("too_many_students", limit=f"{MAX_STUDENTS:,}")


def unnamed(count: int) -> list[Student]:
    if not 1 <= count <= MAX_STUDENTS:
        raise RefusalError("bad_count", limit=f"{MAX_STUDENTS:,}")
    return [Student(f"{number:03}") for number in range(1, count + 1)]


def from_ranges(text: str) -> Roster:
    """Rolls with no names, such as `001-120, 205`."""
    ids: list[str] = []
    for part in filter(None, (folded(tidy(each)) for each in re.split(r"[,;\n]", text))):
        span = _RANGE.fullmatch(part)
        rolls = range(int(span[2]), int(span[3]) + 1) if span else range(1)
        if not rolls or not _DIGIT.search(part) or len(part) > MAX_ID_LENGTH:
            raise RefusalError("bad_rolls", typed=shortened(part))
        _refuse_too_many(len(ids) + len(rolls))
        ids += [f"{span[1]}{roll:0{len(span[2])}}" for roll in rolls] if span else [part]
    if not ids:
        raise RefusalError("bad_rolls", typed="")
    return Roster([Student(each.upper()) for each in dict.fromkeys(ids)])


def _header_score(row: Row, id_column: str | None) -> int:
    chosen = folded(tidy(id_column or ""))
    ids = [c for c in row.cells if (folded(c) == chosen if chosen else means(c, "id"))]
    names = [cell for cell in row.cells if names_a_student(cell) or means(cell, "given")]
    # A student may be called by such a word, but a header holds no roll.
    if not ids and any(folded(cell).isdecimal() or columns.is_address(cell) for cell in row.cells):
        return 0
    return len(ids) + len(names)


def _id_columns(table: Table, id_column: str | None) -> list[int]:
    """Every column that identifies a student, the one to go by first."""
    header, every = table.header, range(len(table.header.cells))
    addresses = columns.address_columns(table, every)
    others = [at for at in every if at not in addresses and any(table.column(at))]
    headed = [at for at in others if means(header[at], "id") or mentions(header[at], "roll")]
    if len({folded(header[at]) for at in headed}) < len(headed):
        raise RefusalError("side_by_side", where=table.grid.place())
    headed.sort(key=lambda at: (is_bare_id(header[at]), not mentions(header[at], "roll")))
    serials = [a for a in headed[1:] if is_bare_id(header[a]) and _is_serial(table.column(a))]
    headed = [at for at in headed if at not in serials]
    if id_column:
        chosen = columns.chosen_column(table, id_column)
        return [chosen, *(at for at in addresses if at != chosen)]
    if headed or addresses:
        return headed + addresses
    found = [at for at in others if _could_be_ids(table.column(at))]
    if len(found) > 1:
        headings = few(header[at] for at in found)
        raise RefusalError("several_id_columns", where=table.grid.place(), headings=headings)
    return found


def _is_serial(cells: list[str]) -> bool:
    return columns.is_counter(cells) and as_number(next(filter(None, cells))) == "1"


def _could_be_ids(cells: list[str]) -> bool:
    filled = list(filter(None, cells))
    different = len(set(filled)) == len(filled) and not _is_serial(cells)
    return different and 2 * len(filled) > len(cells) and all(map(_DIGIT.search, filled))


def _is_canvas_row(row: Row, header: Row) -> bool:
    """Canvas adds rows of its own above the class, without its `ID`, and a test student."""
    if not {"Student", "ID", "SIS Login ID"} <= set(header.cells):
        return False
    name, own_id = (row[header.cells.index(heading)] for heading in ("Student", "ID"))
    return not own_id or name_key(name) == "student test"


def _is_caption(student: Student, typical: Student) -> bool:
    """A title, a total or a footer: words where the others have a roll."""
    roll, numbered = student.id, _DIGIT.search(typical.id)
    said = " ".join(word for word in words(roll or student.name) if not word.isdecimal())
    if means(said, "total") or not (roll or student.name or student.address):
        return True
    phrase = said and " " in roll and " " not in typical.id
    wordy = roll and numbered and not _DIGIT.search(roll)
    return bool(phrase and wordy if student.name else phrase or (wordy and typical.name))


def _listed(table: Table, ids: list[int], notes: list[Message]) -> Iterator[tuple[Row, Student]]:
    header, every = table.header, range(len(table.header.cells))
    names = columns.name_columns(table, [at for at in every if at not in ids])
    addresses = columns.address_columns(table, ids)
    own = [a for a in every if a in ids or a in names or means(header[a], "section")]

    def student(row: Row) -> Student:
        roll, *aliases = (row[at].lstrip("' ") for at in ids)
        return Student(
            roll,
            " ".join(row[at] for at in names).strip(),
            next((row[at] for at in addresses if columns.is_address(row[at])), ""),
            tuple(filter(None, aliases)),
            tuple((header[at], row[at]) for at in own),
        )

    listed = [(row, student(row)) for row in table.rows]
    with_rolls = sorted((s for _, s in listed if s.id), key=lambda s: (not s.name, len(s.id)))
    named = [each for each in with_rolls if each.name] or with_rolls or [Student("")]
    typical = named[(len(named) - 1) // 2]
    # Google Classroom knows students by address alone, and puts rows of its own above them.
    first = next((row.number for row, s in listed if s.id), 0) if ids[0] in addresses else 0
    for row, each in listed:
        if row.number < first or _is_canvas_row(row, header) or _is_caption(each, typical):
            cells = few(filter(None, row.cells), 3)
            notes.append(say("skipped_row", where=table.grid.place(row), cells=cells))
        else:
            yield row, each
    if len(ids) > 1 or not means(header[ids[0]], "id"):
        others = few(header[at] for at in ids[1:])
        key = "ids_and_aliases" if others else "ids_from"
        notes.append(say(key, where=table.grid.place(), heading=header[ids[0]], others=others))
    if not names:
        notes.append(say("no_names", where=table.grid.place()))


def _fault(student: Student) -> Message | None:
    key = id_key(student.id)
    if not key or _CELL_ERROR.fullmatch(key):
        return say("id_missing", name=shortened(student.name or student.address))
    if lost_its_letters(student.id) or lost_its_letters(student.name):
        return say("lost_letters")
    if len(student.id) > MAX_ID_LENGTH or len(student.name) > MAX_NAME_LENGTH:
        return say("id_too_long", id=MAX_ID_LENGTH, name=MAX_NAME_LENGTH)
    # 21-03-45 is a likely roll number; a month's name or a full ISO date is not.
    if is_date(student.id) and re.search(r"[a-z]|^\d{4}-\d\d-\d\d$", key):
        return say("id_became_date", id=student.id)
    return say("id_rounded", id=student.id) if is_rounded_off(key) else None


def _tables(grid: Grid, upload: Upload) -> list[tuple[Table, list[int]]]:
    found = tables(grid, lambda row: _header_score(row, upload.id_column))
    usable = [(t, ids) for t in found if t.rows and (ids := _id_columns(t, upload.id_column))]
    # A title such as "ID, 101" has no rolls between it and the true header.
    while len(usable) > 1 and not any(map(_DIGIT.search, usable[0][0].column(usable[0][1][0]))):
        if usable[0][0].header.cells == usable[1][0].header.cells or len(usable[0][0].rows) > 5:
            break
        del usable[0]
    return usable


def _why_empty(grids: list[Grid], upload: Upload) -> RefusalError:
    rows = [row for grid in grids for row in grid.rows]
    if any(lost_its_letters(cell) for row in rows[:30] for cell in row.cells):
        return RefusalError("lost_letters").at(upload.name)
    if upload.id_column:
        return RefusalError("no_such_column", where=upload.name, heading=upload.id_column)
    headed = any(means(cell, "id") for row in rows[:30] for cell in row.cells)
    return RefusalError("no_students" if headed else "no_id_column", file=upload.name)


def _without_false_aliases(students: list[Student], upload: Upload) -> list[Student]:
    owners = {as_number(each.id): each for each in students}
    for each in students:
        for alias in each.aliases:
            if owners.get(as_number(alias), each) != each:
                headings = few(h for h, cell in each.columns if cell in (each.id, alias))
                raise RefusalError("several_id_columns", where=upload.name, headings=headings)
    return [replace(s, aliases=tuple(a for a in s.aliases if a != s.address)) for s in students]


def read_roster(upload: Upload) -> Roster:
    grids = read_grids(upload, lambda row: _header_score(row, upload.id_column))
    notes: list[Message] = []
    seen: dict[str, tuple[Student, Grid, Row]] = {}
    for grid in grids:
        before = len(seen)
        found = [] if grid.hidden else _tables(grid, upload)
        for table, ids in found:
            table.refuse_ragged()
            for row, student in _listed(table, ids, notes):
                if fault := _fault(student):
                    raise RefusalError("at", where=grid.place(row), what=fault)
                first, its_grid, its_row = seen.setdefault(id_key(student.id), (student, grid, row))
                listed_again = its_grid is not grid and folded(first.name) == folded(student.name)
                if its_row is not row and not listed_again:
                    where, also = grid.place(row), its_grid.place(its_row)
                    raise RefusalError("duplicate_id", where=where, id=student.id, also=also)
        if len(grids) > 1:
            key = "sheet_hidden" if grid.hidden else "sheet_students" if found else "sheet_unread"
            notes.append(say(key, where=grid.place(), count=len(seen) - before))
    if not seen:
        raise _why_empty(grids, upload)
    _refuse_too_many(len(seen))
    students = [student for student, _, _ in seen.values()]
    return Roster(_without_false_aliases(students, upload), notes)

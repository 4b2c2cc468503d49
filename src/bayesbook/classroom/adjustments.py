"""`adjustments.xlsx`, in which the instructor types decisions. Once written, it is only read."""

import re
from collections.abc import Iterator

from bayesbook.classroom.homework import Homework
from bayesbook.classroom.reading.grids import Grid, Upload, read_grids
from bayesbook.classroom.record.assignment import TOTAL, written
from bayesbook.classroom.record.deciding import Entry, checked, is_one_of
from bayesbook.classroom.record.history import ADJUSTMENTS, Key, Ruling, Topic
from bayesbook.classroom.record.results import Results
from bayesbook.classroom.text import folded
from bayesbook.classroom.times import shown
from bayesbook.classroom.writing.spreadsheets import Rows, as_workbook, number
from bayesbook.locale import catalogue
from bayesbook.messages import Message, RefusalError, few, say

STUDENT_COLUMNS: dict[str, Topic] = {
    "comment": "comment",
    "extension": "extension",
    "new name": "name",
    "left": "left",
    "excused": "excused",
    "note": "note",
}
SHEETS = {
    "students": ("id", "name", *STUDENT_COLUMNS),
    "overrides": ("id", "item", "marks", "reason"),
    "rows": ("row", "belongs to", "reason"),
    "weights": ("item", "usual", "weight"),
}
"""Each sheet's columns. `students` is also the grid of marks, with a column for each item."""
_OPTIONAL = ("name", "usual", "reason", "excused", "note")
_WORDS = catalogue("classroom")["adjustments"]


def _label(name: str) -> str:
    """In Bengali, followed by the name that it is read by."""
    return f"{_WORDS['labels'][name]} ({name})"


def _name_in(text: str) -> str:
    """The name in a label, or in a heading that is only its name or only its Bengali."""
    if named := re.search(r"\(([^()]+)\)$", text):
        return folded(named[1])
    names: dict[str, str] = {folded(bengali): name for name, bengali in _WORDS["labels"].items()}
    return names.get(folded(text), folded(text))


def adjustments_workbook(results: Results) -> bytes:
    """A new one, holding whatever an earlier one held when it was last read."""
    assignment, said = results.assignment, results.record.said_in(ADJUSTMENTS)
    parts = [*map(written, assignment.questions), *assignment.columns, TOTAL]
    overrides = {
        key: said.pop(key) for key in list(said) if key.topic == "mark" and said[key].reason
    }

    def cell(topic: Topic, subject: str, item: str = "") -> str | None:
        value = said.get(Key(topic, subject, item), Ruling("")).value
        return (shown(value) if topic == "extension" else value) or None

    unknown_yet = assignment.is_open_quiz and not results.record.files
    students = [
        [each.id, each.name, *(cell("mark", each.id, part) for part in parts)]
        + [cell(topic, each.id) for topic in STUDENT_COLUMNS.values()]
        for each in ([] if unknown_yet else results.register.students.values())
    ]
    usual = {name: number(results.worth.get(name) or None) for name in assignment.items}
    rows: dict[str, Rows] = {
        "students": students,
        "overrides": [[key.subject, key.item, *ruling] for key, ruling in overrides.items()],
        "rows": [[key.subject, *ruling] for key, ruling in said.items() if key.topic == "row"],
        "weights": [[name, usual[name], cell("weight", "", name)] for name in usual],
    }
    headers = {kind: list(map(_label, names)) for kind, names in SHEETS.items()}
    headers["students"][2:2] = parts
    sheets = {_label(kind): [headers[kind], *rows[kind]] for kind in SHEETS}
    sheets[_label("help")] = [[line] for line in _WORDS["help"]]
    return as_workbook(sheets, assignment.tag, for_typing=True)


def _entries(kind: str, cells: dict[str, str], where: Message | str) -> Iterator[Entry]:
    reason = cells.get("reason", "")
    if kind == "overrides":
        yield Entry("mark", cells["id"], cells["item"], cells["marks"], reason, where)
    elif kind == "rows":
        yield Entry("row", cells["row"], "", cells["belongs to"], reason, where)
    elif kind == "weights":
        yield Entry("weight", "", cells["item"], cells["weight"], "", where)
    else:
        for name, text in cells.items():
            if name in STUDENT_COLUMNS:
                yield Entry(STUDENT_COLUMNS[name], cells["id"], "", text, "", where)
            elif name not in SHEETS[kind] and not is_one_of("absent", text) and text != "-":
                yield Entry("mark", cells["id"], name, text, "", where)


def _read_sheet(grid: Grid, homework: Homework) -> Iterator[Entry]:
    if (kind := _name_in(grid.sheet)) not in SHEETS:
        if kind != "help":
            homework.notes.append(say("sheet_unknown", where=grid.place()))
        return
    header = next((r for r in grid.rows if SHEETS[kind][0] in map(_name_in, r.cells)), grid.rows[0])
    names = [_name_in(cell) for cell in header.cells]
    if lacking := [name for name in SHEETS[kind] if name not in (*names, *_OPTIONAL)]:
        raise RefusalError("no_such_column", where=grid.place(), heading=lacking[0])
    known = {*SHEETS[kind], *((*homework.assignment.items, TOTAL) if kind == "students" else ())}
    rows = [row for row in grid.rows if row.number > header.number]
    for row in rows:
        cells = {name: row[at] for at, name in enumerate(names) if name in known}
        yield from (entry for entry in _entries(kind, cells, grid.place(row)) if entry.value)
    filled = {at for row in rows for at, cell in enumerate(row.cells) if cell}
    if unread := sorted(at for at in filled if at >= len(names) or names[at] not in known):
        headings = few(header[at] or f"#{at + 1}" for at in unread)
        homework.notes.append(say("unread_columns", where=grid.place(), headings=headings))


def apply_adjustments(homework: Homework, workbook: bytes) -> None:
    """Takes only what has changed since the workbook was last read, so the desk's word stands."""
    grids = read_grids(Upload(ADJUSTMENTS, workbook))
    if not any(_name_in(grid.sheet) in SHEETS for grid in grids):
        raise RefusalError("not_adjustments", file=ADJUSTMENTS)
    grids[0].refuse_foreign(homework.assignment.tag)
    entries = [entry for grid in grids for entry in _read_sheet(grid, homework)]
    rulings = checked(entries, homework.results)
    typed = {key: ruling for key, ruling in rulings.items() if ruling.value}
    before = homework.record.said_in(ADJUSTMENTS)
    deleted = {key: Ruling("") for key in before if key not in typed}
    changed = {key: ruling for key, ruling in typed.items() if ruling != before.get(key)}
    homework.decide(deleted | changed, ADJUSTMENTS)
    if overruled := [key for key in typed if homework.record.decided(*key) != typed[key].value]:
        homework.notes.append(say("overruled", what=few(map(homework.results.describe, overruled))))

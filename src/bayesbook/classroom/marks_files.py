"""`marks.csv` and `marks.xlsx` are outputs. They are read only so that no edit is overwritten."""

from collections.abc import Iterator
from decimal import Decimal

from bayesbook.classroom.reading.grids import Row, Upload, read_grids, tables
from bayesbook.classroom.record.assignment import TOTAL
from bayesbook.classroom.record.history import MarksTable
from bayesbook.classroom.record.notices import class_notes
from bayesbook.classroom.record.results import Results
from bayesbook.classroom.record.students import is_rounded_off
from bayesbook.classroom.text import as_value, lost_its_letters, plain_number, tidy
from bayesbook.classroom.writing.spreadsheets import Value, as_csv, as_workbook
from bayesbook.messages import ChoiceNeededError, Message, RefusalError, few, say, shortened

MARKS_CSV, MARKS_XLSX, NOTE = "marks.csv", "marks.xlsx", "note"
_LONGEST_NOTE = 1500


def marks_table(results: Results) -> MarksTable:
    table = MarksTable()
    for marks in results.marks:
        numbers = {name: cell.points for name, cell in marks.cells.items()} | {TOTAL: marks.total}
        said = "; ".join(note.text("bn") for note in class_notes(results)[marks.id])
        own = marks.decided("note") and say("own_note", text=marks.decided("note")).text("bn")
        table[marks.id] = {n: "" if v is None else plain_number(v) for n, v in numbers.items()}
        table[marks.id][NOTE] = tidy("; ".join(filter(None, (shortened(said, _LONGEST_NOTE), own))))
    return table


def marks_file(name: str, results: Results, table: MarksTable) -> Iterator[bytes]:
    items = [*results.worth, TOTAL]
    rows: list[list[Value]] = [["id", "name", *items, NOTE]]
    for roll, cells in table.items():
        points = (Decimal(cells[item]) if cells[item] else None for item in items)
        rows.append([roll, results.register.students[roll].name, *points, cells[NOTE]])
    tag = results.assignment.tag
    yield as_csv(rows) if name == MARKS_CSV else as_workbook({"marks": rows}, tag)


def read_marks(upload: Upload, results: Results) -> MarksTable:
    def is_header(row: Row) -> int:
        return "id" in row.cells and TOTAL in row.cells

    found = [table for grid in read_grids(upload, is_header) for table in tables(grid, is_header)]
    if not found:
        raise RefusalError("not_marks", file=upload.name)
    table, register, read = found[0], results.register, MarksTable()
    table.grid.refuse_foreign(results.assignment.tag)
    for position, row in enumerate(table.rows):
        cells = {table.header[at] or f"#{at + 1}": as_value(c) for at, c in enumerate(row.cells)}
        typed, name = row[table.header.cells.index("id")], cells.pop("name", "")
        cells.pop("id", None)
        fits = register.fits(typed)
        # Where a spreadsheet has spoilt the roll, the name or else the place says whose row it is.
        if len(fits) > 1 or is_rounded_off(typed):
            named = register.named(name)
            fits = named if len(named) == 1 else list(register.students)[position : position + 1]
        read[fits[0] if fits and fits[0] not in read else f"{typed} ({row.number})"] = cells
    return read


def differences(read: MarksTable, written: MarksTable) -> list[tuple[str, str]]:
    return [
        (roll, column)
        for roll, cells in read.items()
        for column, text in cells.items()
        if text != written.get(roll, {}).get(column, "") and not lost_its_letters(text)
    ]


def _edited_cells(upload: Upload, results: Results) -> Iterator[Message]:
    """Those whose content has not been entered as a decision since."""
    record, read, current = results.record, read_marks(upload, results), marks_table(results)
    # A window left open saves an older version over the file, so any version may be its origin.
    for roll, column in min((differences(read, each) for each in record.snapshots), key=len):
        text, remarks = read[roll][column], (record.decided(t, roll) for t in ("comment", "note"))
        moved = column == NOTE and any(remark and remark in text for remark in remarks)
        if not moved and text != current.get(roll, {}).get(column, ""):
            item = results.assignment.label(column)
            yield say("cell", id=shortened(roll), item=item, text=shortened(text))


def refuse_edits(upload: Upload, results: Results) -> None:
    try:
        cells = few(_edited_cells(upload, results), 20)
    except RefusalError as error:
        cells = error.message
    if cells:
        raise ChoiceNeededError("output_edited", ("discard",), file=upload.name, cells=cells)

"""`responses.xlsx`, the workbook for the instructor to fill in."""

import io

from bayesbook.classroom.reading.grids import Upload, read_grids
from bayesbook.classroom.record.assignment import Assignment
from bayesbook.classroom.record.students import Register
from bayesbook.classroom.writing.spreadsheets import as_workbook, put_row, saved
from bayesbook.messages import RefusalError

RESPONSES = "responses.xlsx"


def _listed(assignment: Assignment) -> list[str]:
    return [] if assignment.is_open_quiz else [s.id for s in assignment.students]


def response_sheet(assignment: Assignment) -> bytes:
    header = ["id", *["version"] * assignment.quiz, *assignment.columns]
    rows = ([student_id, *[""] * (len(header) - 1)] for student_id in _listed(assignment))
    return as_workbook({"responses": [header, *rows]}, for_typing=True)


def with_late_students(assignment: Assignment, content: bytes) -> bytes | None:
    """With a row added for each student that it lacks, if there is one."""
    grid = read_grids(Upload(RESPONSES, content))[0]
    header = next((row for row in grid.rows if "id" in row.cells), None)
    if header is None:
        raise RefusalError("no_such_column", where=grid.place(), heading="id")
    at, register = header.cells.index("id"), Register(assignment.students)
    listed = {fit for row in grid.rows for fit in register.fits(row[at])[:1]}
    if not (missing := [each for each in _listed(assignment) if each not in listed]):
        return None
    from openpyxl import load_workbook

    workbook = load_workbook(io.BytesIO(content))
    sheets = workbook.worksheets
    if any(cell.data_type == "f" for each in sheets for row in each.iter_rows() for cell in row):
        raise RefusalError("has_formulas", file=RESPONSES)
    for row, student_id in enumerate(missing, grid.rows[-1].number + 1):
        put_row(sheets[0], row, [student_id * (a == at) for a in range(len(header.cells))])
    return saved(workbook)

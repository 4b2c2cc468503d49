"""`responses.xlsx`, the workbook for the instructor to fill in."""

from pathlib import Path
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from bayesbook.classroom.assignment import Assignment
from bayesbook.classroom.ids import IdIndex
from bayesbook.classroom.responses import read_answer_table
from bayesbook.classroom.tables import Source
from bayesbook.errors import UserError

_TEXT_FORMAT = "@"


def _put_row(sheet: Any, number: int, width: int, texts: dict[int, str]) -> None:
    for index in range(width):
        cell = sheet.cell(number, index + 1)
        cell.number_format = _TEXT_FORMAT
        if index in texts:
            cell.value = texts[index]
            cell.data_type = "s"  # openpyxl takes a leading = for a formula.


def write_responses(assignment: Assignment, path: Path) -> None:
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = "responses", "B2"
    header = ["id", *assignment.columns]
    _put_row(sheet, 1, len(header), dict(enumerate(header)))
    for index in range(1, len(header) + 1):
        sheet.cell(1, index).font = Font(bold=True)
        whole_column = sheet.column_dimensions[get_column_letter(index)]
        whole_column.width, whole_column.number_format = 16, _TEXT_FORMAT
    for number, each in enumerate(assignment.sheets, 2):
        _put_row(sheet, number, len(header), {0: each.student.id})
    workbook.save(path)


def with_late_students(assignment: Assignment, path: Path) -> Workbook | None:
    """The workbook at `path` with a row added for each student that it lacks, if there is one."""
    advice = "move it out of the folder and run again; `grade` reads it from anywhere"
    try:
        table = read_answer_table(Source(path), assignment.columns)
    except UserError as error:
        raise UserError(f"cannot add rows to {path.name} ({error}): {advice}") from error
    ids = [sheet.student.id for sheet in assignment.sheets]
    index = IdIndex(ids)
    listed = {fit for row in table.rows for fit in index.fits(row[table.id_column])[:1]}
    if not (missing := [student_id for student_id in ids if student_id not in listed]):
        return None
    if table.sheet is None:
        raise UserError(f"{path} is not a workbook: {advice}")
    workbook = load_workbook(path)
    sheets = workbook.worksheets
    if any(cell.data_type == "f" for each in sheets for row in each.iter_rows() for cell in row):
        raise UserError(f"adding rows to {path} would lose the results of its formulas: {advice}")
    last = (table.rows or [table.header])[-1].number
    for number, student_id in enumerate(missing, last + 1):
        texts = {table.id_column: student_id}
        _put_row(workbook[table.sheet], number, len(table.header.cells), texts)
    return workbook

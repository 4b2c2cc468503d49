"""Finds the table of students in a file: its sheet, its header row and its id column."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bayesbook.classroom.grids import Grid, Row, read_grids
from bayesbook.classroom.headings import means
from bayesbook.classroom.text import SAVE_AS_UTF8, first_few, folded, lost_its_letters, tidy
from bayesbook.errors import UserError

_HEADER_WITHIN = 30


@dataclass(frozen=True)
class Source:
    """A file, with the user's choices for when it is ambiguous."""

    path: Path
    sheet: str | None = None
    id_column: str | None = None

    def is_id(self, heading: str) -> bool:
        if self.id_column:
            return folded(heading) == folded(tidy(self.id_column))
        return means(heading, "id")


@dataclass(frozen=True)
class Table:
    sheet: str | None
    header: Row
    id_column: int
    rows: list[Row]

    def columns(self, kind: str) -> list[int]:
        return [index for index, cell in enumerate(self.header.cells) if means(cell, kind)]


def read_table(source: Source, expected: Callable[[str], object]) -> Table:
    """The header is the row with an id column and the most headings that are `expected`."""
    grid, header = _find_header(source, expected)
    path = source.path
    if grid.fault:
        raise UserError(f"{path}, {grid.fault}")
    id_columns = [index for index, cell in enumerate(header.cells) if source.is_id(cell)]
    rows = [row for row in grid.rows if row.number > header.number and row.cells != header.cells]
    if any(row[index] != row[id_columns[0]] for index in id_columns[1:] for row in rows):
        found = first_few(header[index] for index in id_columns)
        raise UserError(f"{path} has several id columns ({found}): choose one with --id-column")
    for row in rows if grid.sheet is None else ():
        if any(row.cells[len(header.cells) :]):
            raise UserError(
                f"{path}, row {row.number} has more cells than the header: "
                "put quotation marks around a value that holds a comma"
            )
    return Table(grid.sheet, header, id_columns[0], rows)


def _find_header(source: Source, expected: Callable[[str], object]) -> tuple[Grid, Row]:
    grids = read_grids(source.path)
    if source.sheet is not None:
        grids = [grid for grid in grids if folded(grid.sheet or "") == folded(source.sheet)]
        if not grids:
            raise UserError(f'{source.path} has no sheet named "{source.sheet}"')
    candidates = [
        (sum(bool(expected(cell)) for cell in row.cells), grid, row)
        for grid in grids
        for row in grid.rows[:_HEADER_WITHIN]
        if any(map(source.is_id, row.cells))
    ]
    if not candidates:
        raise UserError(_why_no_header(source, grids))
    most = max(score for score, _, _ in candidates)
    best = [(grid, row) for score, grid, row in candidates if score == most]
    sheets = dict.fromkeys(grid.sheet or "" for grid, row in best if row is not grid.rows[-1])
    if len(sheets) > 1:
        raise UserError(
            f"{source.path} has a table on several sheets ({first_few(sheets)}): "
            "choose one with --sheet, or join them"
        )
    # A wrong separator leaves each row in one piece, which may still read as a heading.
    return max(best, key=lambda found: (found[1] is not found[0].rows[-1], len(found[1].cells)))


def _why_no_header(source: Source, grids: list[Grid]) -> str:
    top = [cell for grid in grids for row in grid.rows[:_HEADER_WITHIN] for cell in row.cells]
    if not top:
        fault = next((grid.fault for grid in grids if grid.fault), "")
        return f"{source.path}, {fault}" if fault else f"{source.path} is empty"
    if any(map(lost_its_letters, top)):
        return f"{source.path} has question marks in place of Bengali letters: {SAVE_AS_UTF8}"
    if source.id_column:
        return f'{source.path} has no column headed "{source.id_column}"'
    return f"{source.path} has no column headed id, roll or রোল: add one, or use --id-column"

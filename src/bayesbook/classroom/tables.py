"""Finds the table of students in a file: its sheet, its header row and its id column."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bayesbook.classroom.grids import Grid, Row, read_grids
from bayesbook.classroom.headings import asks_for_roll, means
from bayesbook.classroom.text import SAVE_AS_UTF8, first_few, folded, lost_its_letters, tidy
from bayesbook.errors import UserError

_HEADER_WITHIN = 30


@dataclass(frozen=True)
class Source:
    """A file, with the user's choices for when it is ambiguous."""

    path: Path
    sheet: str | None = None
    id_column: str | None = None


@dataclass(frozen=True)
class Table:
    sheet: str | None
    header: Row
    id_column: int
    rows: list[Row]

    def columns(self, kind: str) -> list[int]:
        return [index for index, cell in enumerate(self.header.cells) if means(cell, kind)]


def _id_columns(source: Source, row: Row, expected: Callable[[str], object]) -> list[int]:
    """The columns that could hold ids, if `row` is the header."""
    cells = list(enumerate(row.cells))
    if source.id_column:
        return [at for at, cell in cells if folded(cell) == folded(tidy(source.id_column))]
    plain = [at for at, cell in cells if means(cell, "id")]
    if any(asks_for_roll(row[at]) for at in plain) or not any(map(expected, row.cells)):
        return plain
    # Beside a question that asks for the roll, a bare ID may only number the responses.
    return plain + [at for at, cell in cells if asks_for_roll(cell) and not expected(cell)]


def read_table(source: Source, expected: Callable[[str], object]) -> Table:
    """The header is the row with an id column and the most headings that are `expected`."""
    grid, header = _find_header(source, expected)
    path = source.path
    if grid.fault:
        raise UserError(f"{path}, {grid.fault}")
    id_columns = _id_columns(source, header, expected)
    rows = [row for row in grid.rows if row.number > header.number and row.cells != header.cells]
    if any(row[index] != row[id_columns[0]] for index in id_columns[1:] for row in rows):
        found = [header[index] for index in id_columns]
        side_by_side = len(set(found)) < len(found)
        advice = "put one list under the other" if side_by_side else "choose one with --id-column"
        raise UserError(f"{path} has several id columns ({first_few(found)}): {advice}")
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
        if _id_columns(source, row, expected)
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
    grid, header = max(best, key=lambda at: (at[1] is not at[0].rows[-1], len(at[1].cells)))
    # A title such as "ID, 101, Name, Statistics" has no ids between it and the true header.
    rivals = [row for each, row in best if each is grid]
    for row in grid.rows[grid.rows.index(header) + 1 : grid.rows.index(rivals[-1]) + 1]:
        if row in rivals and row.cells != header.cells:
            header = row
        elif any(map(str.isdecimal, row[_id_columns(source, header, expected)[0]])):
            break
    return grid, header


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

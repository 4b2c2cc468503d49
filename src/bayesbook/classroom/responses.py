"""A form's export or the filled-in workbook: whose answers count, and all that was odd in it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from bayesbook.classroom import dates
from bayesbook.classroom.grids import Row
from bayesbook.classroom.headings import answer_column, looks_like_answer
from bayesbook.classroom.ids import IdIndex
from bayesbook.classroom.tables import Source, Table, read_table
from bayesbook.classroom.text import first_few
from bayesbook.errors import UserError

Rule = Literal["latest", "last", "unclear_time", "only_answered"]


@dataclass(frozen=True)
class Duplicate:
    id: str
    rows: list[int]
    counted: int
    rule: Rule


@dataclass(frozen=True)
class Stray:
    """A row of answers that belongs to no one student."""

    id: str
    row: int
    fits: list[str]


@dataclass
class Responses:
    answers: dict[str, dict[str, str]] = field(default_factory=dict)
    """By roster id, then by column."""
    strays: list[Stray] = field(default_factory=list)
    duplicates: list[Duplicate] = field(default_factory=list)
    matched_as_numbers: dict[str, str] = field(default_factory=dict)
    """The roster id that each id stripped of its zeros was taken for."""
    missing_columns: list[str] = field(default_factory=list)
    unknown_columns: list[str] = field(default_factory=list)


def read_answer_table(source: Source, columns: Sequence[str]) -> Table:
    return read_table(source, lambda heading: answer_column(heading, columns))


def read_responses(source: Source, ids: Sequence[str], columns: Sequence[str]) -> Responses:
    table = read_answer_table(source, columns)
    positions = _positions(source, table, columns)
    responses = Responses(
        missing_columns=[name for name in columns if name not in positions],
        unknown_columns=[
            heading
            for at, heading in enumerate(table.header.cells)
            if looks_like_answer(heading) and at not in positions.values()
        ],
    )
    index = IdIndex(ids)
    answered = {row.number for row in table.rows if any(row[at] for at in positions.values())}
    rows_of: dict[str, list[Row]] = defaultdict(list)
    for row in table.rows:
        typed = row[table.id_column]
        if len(fits := index.fits(typed)) == 1:
            rows_of[fits[0]].append(row)
            if typed not in index and row.number in answered:
                responses.matched_as_numbers[typed] = fits[0]
        elif row.number in answered:
            responses.strays.append(Stray(typed, row.number, fits))
    clock = _Clock(table)
    for student_id in ids:
        rows = rows_of[student_id]
        if not (submitted := [row for row in rows if row.number in answered]):
            continue
        counted, rule = clock.latest(submitted)
        responses.answers[student_id] = {name: counted[at] for name, at in positions.items()}
        if len(rows) > 1:
            numbers = [row.number for row in rows]
            responses.duplicates.append(Duplicate(student_id, numbers, counted.number, rule))
    if not responses.answers:
        unknown = first_few(stray.id or f"none on row {stray.row}" for stray in responses.strays)
        raise UserError(
            f"{source.path} has no answers"
            + (f" from anyone on the roster; its ids are {unknown}" if unknown else " in it yet")
        )
    return responses


def _positions(source: Source, table: Table, columns: Sequence[str]) -> dict[str, int]:
    positions: dict[str, int] = {}
    for at, heading in enumerate(table.header.cells):
        name = answer_column(heading, columns)
        if name and positions.setdefault(name, at) != at:
            raise UserError(f"{source.path} has two columns for {name}: delete or rename one")
    if not positions:
        raise UserError(
            f"{source.path} has none of this assignment's answer columns ({first_few(columns)}); "
            f"its columns are {first_few(filter(None, table.header.cells))}"
        )
    return positions


class _Clock:
    """Time outranks position: a form edits a response in its old row, and sheets get sorted."""

    def __init__(self, table: Table) -> None:
        self._columns = table.columns("timestamp")[:1]
        stamps = {row.number: row[at] for at in self._columns for row in table.rows}
        self._readings = dates.readings(
            {number: text for number, text in stamps.items() if any(map(str.isdecimal, text))}
        )

    def latest(self, rows: list[Row]) -> tuple[Row, Rule]:
        if len(rows) == 1:
            return rows[0], "only_answered"
        if not self._columns:
            return rows[-1], "last"
        winners = {
            max((times[row.number], row.number, row) for row in rows)[-1]
            for times in self._readings
            if all(row.number in times for row in rows)
        }
        return (winners.pop(), "latest") if len(winners) == 1 else (rows[-1], "unclear_time")

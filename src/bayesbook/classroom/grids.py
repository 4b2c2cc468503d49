"""A CSV file or a workbook as rows of text."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from openpyxl import load_workbook

from bayesbook.classroom.text import SAVE_AS_UTF8, tidy
from bayesbook.errors import UserError

MAX_BYTES = 10_000_000
MAX_UNPACKED_BYTES = 60_000_000
MAX_ROWS = 30_000
MAX_COLUMNS = 500

_SEPARATORS = ",;\t|"
_ZIP = b"PK\x03\x04"


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it."""
    cells: tuple[str, ...]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    """One sheet of a workbook, or a CSV file split at one of the possible separators."""

    rows: list[Row]
    """Without the empty ones."""
    sheet: str | None = None
    fault: str = ""
    """Why reading stopped early. It matters only if this grid turns out to hold the table."""


def read_grids(path: Path) -> list[Grid]:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise UserError(f"{path} is larger than the limit of {MAX_BYTES // 10**6} MB")
    if not data:
        raise UserError(f"{path} is empty")
    if data.startswith(_ZIP):
        return _workbook(path, data)
    if path.suffix.lower() in {".xls", ".xlsx"}:
        raise UserError(f"{path} is not an .xlsx workbook, or has a password: {SAVE_AS_UTF8}")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text: {SAVE_AS_UTF8}") from None
    return [_split(path, text, separator) for separator in _SEPARATORS]


def _rows(path: Path, records: Iterable[Sequence[str]]) -> Iterator[Row]:
    for number, record in enumerate(records, 1):
        if not any(record):
            continue
        if number > MAX_ROWS:
            raise UserError(f"{path} has more than the limit of {MAX_ROWS:,} rows")
        if any(record[MAX_COLUMNS:]):
            raise UserError(f"{path} has more than the limit of {MAX_COLUMNS} columns")
        cells = tuple(cell and tidy(cell) for cell in record[:MAX_COLUMNS])
        if any(cells):
            yield Row(number, cells)


def _split(path: Path, text: str, separator: str) -> Grid:
    lines = (line.rstrip(" \r\n") + "\n" for line in io.StringIO(text, newline=""))
    # Unless strict, a stray quotation mark swallows every row after it.
    records = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    try:
        rows.extend(_rows(path, records))
    except csv.Error as error:
        after = rows[-1].number if rows else 0
        return Grid(rows, fault=f"row {after + 1}: check its quotation marks ({error})")
    return Grid(rows)


def _workbook(path: Path, data: bytes) -> list[Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
                limit = MAX_UNPACKED_BYTES // 10**6
                raise UserError(f"{path} unpacks to more than the limit of {limit} MB")
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as values,
            closing(load_workbook(io.BytesIO(data), read_only=True)) as formulas,
        ):
            return [
                Grid(list(_rows(path, _records(sheet, formulas[sheet.title]))), sheet.title)
                for sheet in values.worksheets
                if sheet.sheet_state == "visible"
            ]
    except UserError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise.
        raise UserError(f"{path} is damaged or not an .xlsx workbook: {SAVE_AS_UTF8}") from error


def _records(values: Any, formulas: Any) -> Iterator[list[str]]:
    # Some programs state a sheet's extent wrongly, which would cut rows off.
    values.reset_dimensions()
    formulas.reset_dimensions()
    for cells, sources in zip(values.iter_rows(), formulas.iter_rows(), strict=True):
        yield [_shown(cell, source) for cell, source in zip(cells, sources, strict=True)]


def _shown(cell: Any, source: Any) -> str:
    match cell.value:
        case None:
            # A formula that was never calculated is not an empty cell.
            uncalculated = source.data_type == "f" and cell.data_type != "str"
            return str(source.value) if uncalculated else ""
        case bool(value):
            return str(value).upper()
        case int(value) | float(value) if abs(value) >= 1e15:
            return f"{value:.14E}"
        case int(value) | float(value):
            digits = f"{Decimal(f'{value:.15g}'):f}"
            padded = re.fullmatch("0+", cell.number_format or "")
            return digits.zfill(len(padded[0])) if padded and digits.isdigit() else digits
        case datetime.datetime() as value:
            return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
        case value:
            return str(value)

"""A CSV file, a workbook, a zip of either, or plain lines, as rows of text."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from decimal import Decimal
from html.parser import HTMLParser
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from bayesbook.classroom.record.json_file import ASSIGNMENT
from bayesbook.classroom.text import folded, tidy
from bayesbook.classroom.times import leading_time
from bayesbook.messages import Message, RefusalError, place

MAX_BYTES = 10_000_000
MAX_UNPACKED_BYTES = 60_000_000
MAX_ROWS = 30_000
MAX_COLUMNS = 500
MAX_PACKED_FILES = 50

KEYWORD = "bayesbook-"

_SEPARATORS = ",;\t|"
_ZIP = b"PK\x03\x04"
_PACKED = re.compile(r"[^.].*\.(?:csv|tsv|txt|xlsx)|messages\d*\.html", re.IGNORECASE)
_HEADER_WITHIN = 30


@dataclass(frozen=True)
class Upload:
    """A file, with the user's choices for when it is ambiguous."""

    name: str
    content: bytes
    sheet: str | None = None
    id_column: str | None = None

    def text(self, refusal: str = "not_utf8") -> str:
        try:
            return self.content.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise RefusalError(refusal, file=self.name) from None


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it."""
    cells: tuple[str, ...]

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    """One sheet of a workbook, or one text file."""

    file: str
    rows: list[Row]
    """Without the empty ones."""
    sheet: str = ""
    hidden: bool = False
    keywords: str = ""
    """A workbook's own, by which ours say what assignment they belong to."""
    split: bool = False
    """Whether the cells were told apart by a separator, which a cell may hold by mistake."""

    def refuse_foreign(self, tag: str) -> None:
        if self.keywords.startswith(KEYWORD) and self.keywords != KEYWORD + tag:
            raise RefusalError("foreign_workbook", file=self.file)

    def place(self, row: Row | None = None) -> Message | str:
        return place(self.file, self.sheet, row.number if row else None)


class Table(NamedTuple):
    grid: Grid
    header: Row
    rows: list[Row]

    @property
    def columns(self) -> range:
        return range(max(len(row.cells) for row in self.rows))

    def column(self, at: int) -> list[str]:
        return [row[at] for row in self.rows]

    def refuse_ragged(self) -> None:
        for row in self.rows if self.grid.split else ():
            if any(row.cells[len(self.header.cells) :]):
                raise RefusalError("ragged", where=self.grid.place(row))


HeaderScore = Callable[[Row], int]
"""How many of a row's cells are headings that the reader expects; 0 for a row that is no header."""


def tables(grid: Grid, score: HeaderScore) -> list[Table]:
    """A new table begins at each header, unless it only repeats the one before."""
    found: list[Table] = []
    for row in grid.rows:
        if found and row.cells == found[-1].header.cells:
            continue
        if score(row):
            found.append(Table(grid, row, []))
        elif found:
            found[-1].rows.append(row)
    return found


def read_grids(upload: Upload, score: HeaderScore = lambda _: 0) -> list[Grid]:
    if len(upload.content) > MAX_BYTES:
        raise RefusalError("too_large", file=upload.name, limit=MAX_BYTES // 10**6)
    grids = _read(upload, score, packed=False)
    if upload.sheet is not None:
        wanted = folded(upload.sheet)
        grids = [replace(g, hidden=False) for g in grids if folded(g.sheet) == wanted]
        if not grids:
            raise RefusalError("no_such_sheet", file=upload.name, sheet=upload.sheet)
    if not any(grid.rows for grid in grids):
        raise RefusalError("empty_file", file=upload.name)
    return [grid for grid in grids if grid.rows]


@contextmanager
def opened_zip(upload: Upload, limit: int, refusal: str) -> Iterator[zipfile.ZipFile]:
    """Whatever goes wrong in reading it is refused with the message `refusal`."""
    try:
        with zipfile.ZipFile(io.BytesIO(upload.content)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > limit:
                raise RefusalError("unpacks_too_large", file=upload.name, limit=limit // 10**6)
            yield archive
    except RefusalError:
        raise
    except Exception as error:  # Whatever the decompressors and the XML reader pass on.
        raise RefusalError(refusal, file=upload.name) from error


def _read(upload: Upload, score: HeaderScore, *, packed: bool) -> list[Grid]:
    name = upload.name
    if upload.content.startswith(_ZIP):
        limit = MAX_BYTES if packed else MAX_UNPACKED_BYTES
        with opened_zip(upload, limit, "damaged_workbook") as archive:
            is_workbook = packed or "[Content_Types].xml" in archive.namelist()
            return _workbook(name, upload.content) if is_workbook else _packed(name, archive, score)
    if upload.content and name.lower().endswith((".xls", ".xlsx")):
        raise RefusalError("not_a_workbook", file=name)
    if not (text := upload.text()).startswith("<!"):
        return [_text(name, text, score)]
    if not (messages := _TelegramExport(text).messages):
        raise RefusalError("a_web_page", file=name)
    return [Grid(name, list(_rows(name, ([" ".join(each)] for each in messages))))]


def _rows(name: str, records: Iterable[Sequence[str]]) -> Iterator[Row]:
    for number, record in enumerate(records, 1):
        if not any(record):
            continue
        if number > MAX_ROWS:
            raise RefusalError("too_many_rows", file=name, limit=f"{MAX_ROWS:,}")
        if any(record[MAX_COLUMNS:]):
            raise RefusalError("too_many_columns", file=name, limit=MAX_COLUMNS)
        cells = tuple(cell and tidy(cell) for cell in record[:MAX_COLUMNS])
        if any(cells):
            yield Row(number, cells)


def _split(name: str, lines: list[str], separator: str) -> tuple[list[Row], bool]:
    """The rows, and whether reading reached the end."""
    # Unless strict, a stray quotation mark swallows every row after it.
    records = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    try:
        rows.extend(_rows(name, records))
    except csv.Error:
        return rows, False
    return rows, True


def _messages(lines: list[str]) -> Iterator[list[str]]:
    """In a chat, a line without a time goes on the message before it. Each keeps its number."""
    starts = [at for at, line in enumerate(lines) if leading_time(tidy(line[:80]))]
    yield from ([line] for line in lines[: min(starts, default=len(lines))])
    for start, end in pairwise([*starts, len(lines)]):
        yield ["".join(lines[start:end])]
        yield from [[]] * (end - start - 1)


class _TelegramExport(HTMLParser):
    def __init__(self, page: str) -> None:
        super().__init__()
        self.messages: list[list[str]] = []
        """Each one's time, whose day Telegram always puts first, and then its pieces of text."""
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if ("class", "pull_right date details") in attrs:
            day, _, clock = (dict(attrs).get("title") or "").partition(" ")
            self.messages.append(["-".join(reversed(day.split("."))), clock, "-"])

    def handle_data(self, data: str) -> None:
        if self.messages:
            self.messages[-1].append(data)


def _text(name: str, text: str, score: HeaderScore) -> Grid:
    """Split at the separator that gives the best header; a chat or pasted text, at none."""
    lines = [line.rstrip(" \r\n") + "\n" for line in io.StringIO(text, newline="")]

    def merit(rows: list[Row]) -> tuple[int, int]:
        top = rows[:_HEADER_WITHIN]
        return max(((score(row), len(row.cells)) for row in top), default=(0, 0))

    splits = (_split(name, lines, separator) for separator in _SEPARATORS)
    rows, whole = max(splits, key=lambda split: merit(split[0]))
    if not merit(rows)[0] and not name.lower().endswith((".csv", ".tsv")):
        return Grid(name, list(_rows(name, _messages(lines))))
    if not whole:
        line = rows[-1].number + 1 if rows else 1
        raise RefusalError("bad_quotes", where=place(name, None, line))
    return Grid(name, rows, split=True)


def _packed(name: str, archive: zipfile.ZipFile, score: HeaderScore) -> list[Grid]:
    paths = list(map(PurePosixPath, archive.namelist()))
    if any(path.name == ASSIGNMENT for path in paths):
        raise RefusalError("saved_not_responses", file=name)
    paths = [path for path in paths if _PACKED.fullmatch(path.name)]
    if not paths or len(paths) > MAX_PACKED_FILES:
        raise RefusalError("unfit_archive", file=name, limit=MAX_PACKED_FILES)
    return [
        replace(grid, file=name, sheet=f"{grid.file if paths[1:] else ''} {grid.sheet}".strip())
        for path in paths
        for grid in _read(Upload(tidy(path.name), archive.read(str(path))), score, packed=True)
    ]


def _workbook(name: str, content: bytes) -> list[Grid]:
    from openpyxl import load_workbook  # Slow to import, and most runs need no workbook.

    with (
        warnings.catch_warnings(action="ignore"),
        closing(load_workbook(io.BytesIO(content), read_only=True, data_only=True)) as values,
        closing(load_workbook(io.BytesIO(content), read_only=True)) as formulas,
    ):
        return [
            Grid(
                name,
                list(_rows(name, _records(sheet, formulas[sheet.title]))),
                tidy(sheet.title),
                hidden=sheet.sheet_state != "visible",
                keywords=values.properties.keywords or "",
            )
            for sheet in values.worksheets
        ]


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

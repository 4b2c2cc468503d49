"""A form's export, a filled-in workbook or a chat: every submission in it, and what was odd."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from bayesbook.classroom.reading import columns, headings
from bayesbook.classroom.reading.codes import codes_in, faulty
from bayesbook.classroom.reading.grids import KEYWORD, Grid, Row, Table, Upload, read_grids, tables
from bayesbook.classroom.record.assignment import Assignment
from bayesbook.classroom.record.deciding import is_one_of
from bayesbook.classroom.record.history import Submission
from bayesbook.classroom.record.students import Register
from bayesbook.classroom.text import folded
from bayesbook.classroom.times import after_time, leading_time
from bayesbook.messages import Message, RefusalError, few, say, shortened

MAX_CELL = 300
_MAX_ANSWER = 600
"""Past the longest formula that is read."""
_Coded = tuple[Row, Submission]


def _answer(text: str) -> str:
    nothing = not folded(text).strip("-_ ") or is_one_of("absent", text.strip(".।() "))
    return "" if nothing else shortened(text, _MAX_ANSWER)


class Responses:
    def __init__(self, upload: Upload, assignment: Assignment) -> None:
        self._upload, self._assignment = upload, assignment
        self.rows: list[Submission] = []
        self.notes: list[Message] = []
        self.stamps: list[str] = []
        """Of every row, answered or not, since any one may show which number is the day."""
        grids = read_grids(upload, self._header_score)
        headed = [self._read(grid) for grid in grids]
        if not self.rows and any(headed):
            raise RefusalError("no_answers_yet", file=upload.name)
        if not self.rows:
            items, begins = few(assignment.columns), few(filter(None, grids[0].rows[0].cells))
            raise RefusalError("no_answer_columns", file=upload.name, items=items, headings=begins)
        if all(row.fault for row in self.rows):
            raise RefusalError(self.rows[0].fault).at(upload.name)
        register = Register(assignment.students)
        anyone = assignment.is_open_quiz and any(row.version is not None for row in self.rows)
        if not (anyone or any(row.key or register.fits(row.id) for row in self.rows)):
            ids = few(row.id or "–" for row in self.rows)
            raise RefusalError("nobody_known", file=upload.name, ids=ids)

    def _header_score(self, row: Row) -> int:
        """A remark may quote one field's name, but it stands among numbers."""
        wordy = [cell for cell in row.cells if any(map(str.isalpha, cell))]
        found = sum(bool(headings.answer_column(cell, self._assignment.columns)) for cell in wordy)
        return 0 if found == 1 and any(folded(cell).isdecimal() for cell in row.cells) else found

    def _read(self, grid: Grid) -> bool:
        """Says whether it has columns for answers."""
        if grid.hidden:
            self.notes.append(say("sheet_hidden", where=grid.place()))
            return False
        before, found = len(self.rows), tables(grid, self._header_score)
        if coded := list(self._codes(grid)):
            self._read_codes(grid, self._of_this_homework(grid, coded))
        for table in found:
            if {"total", "note"} <= set(table.header.cells) or grid.keywords.startswith(KEYWORD):
                raise RefusalError("marks_not_responses", file=self._upload.name)
            self._read_table(table, skipping={row for row, _ in coded})
        if len(self.rows) == before:
            self.notes.append(say("sheet_unanswered", where=grid.place()))
        return bool(found)

    def _answer_positions(self, table: Table, extras: set[int]) -> dict[str, int]:
        assignment, positions = self._assignment, dict[str, int]()
        for at, heading in enumerate(table.header.cells):
            name = None if at in extras else headings.answer_column(heading, assignment.columns)
            if name and positions.setdefault(name, at) != at:
                where = table.grid.place(table.header)
                raise RefusalError("two_columns", where=where, item=assignment.label(name))
        return positions

    def _read_table(self, table: Table, skipping: set[Row]) -> None:
        assignment, header, where = self._assignment, table.header, table.grid.place()
        answers = self._answer_positions(table, extras := headings.companions(header.cells))
        rows = [row for row in table.rows if any(_answer(row[at]) for at in answers.values())]
        if not (rows := [row for row in rows if row not in skipping]):
            return
        table = table._replace(rows=rows)
        table.refuse_ragged()
        rest = [at for at in table.columns if at not in {*answers.values(), *extras}]
        versions = [a for a in rest if assignment.quiz and headings.mentions(header[a], "version")]
        rest = [at for at in rest if at not in versions[:1]]
        if self._upload.id_column:
            ids = columns.chosen_column(table, self._upload.id_column)
        else:
            others = [at for at in rest if not headings.looks_like_answer(header[at])]
            ids = columns.roll_column(table, others, answers, assignment)
        sender = columns.Sender(table, [a for a in rest if a != ids or "@" in rows[0][a]])
        rows = [r for r in rows if not any(headings.means(c, "total") for c in (r[0], r[ids]))]
        self.rows += [
            Submission(
                shortened(row[ids], MAX_CELL),
                {name: _answer(row[at]) for name, at in answers.items()},
                row.number,
                table.grid.sheet,
                shortened(sender.name_in(row), MAX_CELL),
                sender.address_in(row),
                row[versions[0]] if versions else None,
                shortened(row[sender.time], MAX_CELL),
            )
            for row in rows
        ]
        self.stamps += [row[sender.time] for row in rows]
        self.notes.append(say("table_read", where=where, count=len(rows), heading=header[ids]))
        if missing := [assignment.label(n) for n in assignment.columns if n not in answers]:
            self.notes.append(say("missing_columns", where=where, items=few(missing, 20)))
        rest = [at for at in rest if at not in (ids, sender.address, sender.time, *sender.names)]
        if unread := [header[at] or f"#{at + 1}" for at in rest if any(table.column(at))]:
            self.notes.append(say("unread_columns", where=where, headings=few(unread)))

    def _codes(self, grid: Grid) -> Iterator[_Coded]:
        codes = {
            (row, at): found
            for row in grid.rows
            for at, cell in enumerate(row.cells)
            if (found := list(codes_in(cell, self._assignment)))
        }
        coded = sorted({at for _, at in codes})
        # In a form's column of codes, anything else was meant to be one.
        form = len(coded) == 1 and any(len(row.cells) > 1 for row, _ in codes)
        first = min((row.number for row, _ in codes), default=0)
        for row, at in product(grid.rows, coded):
            is_response = form and (row.number > first or any(map(leading_time, row.cells)))
            junk = [faulty("code_missing")] if is_response and row[at] else []
            for code in codes.get((row, at), junk):
                yield row, replace(code, sent=shortened(after_time(row[at]), 60) * bool(code.fault))

    def _of_this_homework(self, grid: Grid, coded: list[_Coded]) -> list[_Coded]:
        """One form serves a whole term. Junk among an earlier homework's codes was that one's."""
        faults = [code.fault for _, code in coded]
        if not (foreign := {at for at, fault in enumerate(faults) if fault == "code_foreign"}):
            return coded
        if all(faults):
            raise RefusalError("all_foreign", where=grid.place())
        foreign |= set(range(max(foreign & set(range(faults.index(""))), default=0)))
        rows = few(str(coded[at][0].number) for at in sorted(foreign))
        self.notes.append(say("codes_foreign", where=grid.place(), count=len(foreign), rows=rows))
        return [each for at, each in enumerate(coded) if at not in foreign]

    def _read_codes(self, grid: Grid, coded: list[_Coded]) -> None:
        table = Table(grid, grid.rows[0], [row for row, _ in coded])
        sender = columns.Sender(table, table.columns)
        self.stamps += [leading_time(row[sender.time or 0]) for row in grid.rows]
        for row, code in coded:
            code.row, code.sheet, code.address = row.number, grid.sheet, sender.address_in(row)
            code.answers = {name: _answer(text) for name, text in code.answers.items()}
            # All that is known of a damaged code's sender is what stands around it.
            around = shortened(after_time(row[0]), 60) if code.fault else ""
            code.name = code.name or sender.name_in(row) or around
            code.stamp = leading_time(row[sender.time or 0]) or code.made
            self.rows.append(code)
        self.notes.append(say("codes_read", where=grid.place(), count=len(coded)))

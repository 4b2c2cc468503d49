"""Which columns of a table say whose a row is, and when it was sent."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from bayesbook.classroom.reading.grids import Row, Table
from bayesbook.classroom.reading.headings import is_bare_id, means, mentions, names_a_student
from bayesbook.classroom.record.assignment import Assignment
from bayesbook.classroom.record.judged import count_right
from bayesbook.classroom.record.students import Register
from bayesbook.classroom.text import folded, tidy
from bayesbook.classroom.times import leading_time
from bayesbook.messages import RefusalError, few

_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+")
_SAMPLE = 200


def is_address(text: str) -> bool:
    return len(text) < 255 and bool(_ADDRESS.fullmatch(text))


def _mostly(test: Callable[[str], object], cells: Iterable[str]) -> bool:
    passed = [bool(test(cell)) for cell in cells if cell]
    return 2 * sum(passed) >= len(passed) > 0


def is_counter(cells: Sequence[str]) -> bool:
    """Plain numbers that only rise, as a serial or a form's own numbering does."""
    plain = [folded(cell).rstrip(".।") for cell in cells if cell]
    if not plain or not all(re.fullmatch(r"[1-9][0-9]{0,3}", cell) for cell in plain):
        return False
    return all(int(one) < int(other) for one, other in pairwise(plain))


def address_columns(table: Table, among: Iterable[int]) -> list[int]:
    return [at for at in among if _mostly(is_address, table.column(at))]


def name_columns(table: Table, among: Sequence[int]) -> list[int]:
    """One column, or those of the given name and the family name."""
    used = [at for at in among if any(table.column(at))]
    given = [at for at in used if means(table.header[at], "given")][:1]
    family = [at for at in used if means(table.header[at], "family")][:1]
    whole = [at for at in used if names_a_student(table.header[at])][:1]
    return given + family if given and family else whole or given or family


def chosen_column(table: Table, heading: str) -> int:
    for at, cell in enumerate(table.header.cells):
        if folded(cell) == folded(tidy(heading)):
            return at
    raise RefusalError("no_such_column", where=table.grid.place(), heading=heading)


class Sender:
    """The columns of a table of responses, out of those `among`, that tell of a row's sender."""

    def __init__(self, table: Table, among: Sequence[int]) -> None:
        header, addresses = table.header, address_columns(table, among)
        rest = [at for at in among if at not in addresses and any(table.column(at))]
        # A form's question, such as `আপনার নাম লিখুন`, serves if there is just one.
        asked = [at for at in rest if mentions(header[at], "name")]
        self.names = name_columns(table, rest) or (asked if len(asked) == 1 else [])
        self.address = next(iter(addresses), None)
        # The last, since a form gives the time of starting before that of sending.
        times = [at for at in rest if _mostly(leading_time, table.column(at))]
        headed = [at for at in rest if means(header[at], "timestamp")]
        self.time = max(times or headed, default=None)

    def name_in(self, row: Row) -> str:
        return " ".join(row[at] for at in self.names).strip()

    def address_in(self, row: Row) -> str:
        return row[self.address] if is_address(row[self.address]) else ""


def _numbers_the_responses(table: Table, at: int) -> bool:
    """Microsoft Forms begins with its own `ID`, then the times of starting and of sending."""
    times = (_mostly(leading_time, table.column(at + step)) for step in (1, 2))
    return is_bare_id(table.header[at]) and all(times)


def roll_column(
    table: Table, among: list[int], answers: dict[str, int], assignment: Assignment
) -> int:
    """The column whose values are the roster's and, if several are, whose owners' answers fit."""
    names, header, rows = name_columns(table, among), table.header, table.rows[:_SAMPLE]
    among = [at for at in among if at not in names and not _numbers_the_responses(table, at)]
    register, sheets = Register(assignment.students), {s.student.id: s for s in assignment.sheets}
    owners = {at: [register.fits(row[at])[:1] for row in rows] for at in among}
    headed = {at: (mentions(header[at], "roll"), mentions(header[at], "id")) for at in among}

    def merit(at: int) -> tuple[object, ...]:
        right = sum(
            count_right(sheets[found[0]], {name: row[a] for name, a in answers.items()})
            for row, found in zip(rows, owners[at], strict=True)
            if found and not assignment.quiz
        )
        return right, headed[at], not is_counter(table.column(at)), sum(map(len, owners[at]))

    def could_be_rolls(at: int) -> bool:
        """A serial or a score fits the roster by chance, so the answers must bear it out."""
        small = all(len(cell) <= 3 and not cell.startswith(("0", "০")) for cell in table.column(at))
        return any(owners[at]) and bool(any(headed[at]) or not small or merit(at)[0])

    fitting = [] if assignment.is_open_quiz else list(filter(could_be_rolls, among))
    if not (found := fitting or [at for at in among if any(headed[at])]):
        where, headings = table.grid.place(), few(filter(None, header.cells))
        raise RefusalError("no_roll_column", where=where, headings=headings)
    # An address vouches for a row's sender, so a typed roll is preferred and checked against it.
    found = [at for at in found if at not in address_columns(table, found)] or found
    best, *rivals = sorted(found, key=merit if fitting else headed.__getitem__, reverse=True)
    if rivals and merit(rivals[0]) == merit(best) and owners[rivals[0]] != owners[best]:
        headings = few(header[at] for at in (best, rivals[0]))
        raise RefusalError("several_id_columns", where=table.grid.place(), headings=headings)
    return best

"""Each submission once, however many files repeat it, and the order of one student's."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import combinations, product
from operator import attrgetter

from bayesbook.classroom.record.assignment import Sheet
from bayesbook.classroom.record.history import Record, ResponseFile, Submission
from bayesbook.classroom.record.judged import JudgedSheet, fit_nothing
from bayesbook.classroom.times import read_time, shown
from bayesbook.messages import Message, few, place, say


@dataclass(eq=False)
class Received:
    file: ResponseFile
    row: Submission
    """Its first copy."""
    times: tuple[datetime, ...]
    """When it was sent: none if unknown, and two while day and month may be either way round."""
    made: str
    """By the student's own clock, for a code."""
    stamped: bool
    """Whether a form or a chat gave the time, and not the student's clock."""

    # What `Matching` makes of it.
    owner: str = ""
    """The student whose roll it bears, or to whom the instructor gave it."""
    roster_name: str = ""
    ruling: str = ""
    """The instructor's."""
    sheet: Sheet = field(init=False)
    """The one that it answers, if it has an owner and names no unknown version."""
    judged: JudgedSheet = field(init=False)
    held: Message | None = None
    """Why it counts for nobody until the instructor says whose it is."""
    likely: str = ""
    """Another student, whose name, address or numbers it carries. Only ever a hint."""
    suggested: str = ""
    """A ruling that undoes nothing which that student sent later."""

    def is_held_for(self, key: str) -> bool:
        return bool(self.held and self.held.key == key)

    def fits_nothing(self, enough: int) -> bool:
        return fit_nothing(self.judged.columns.values(), enough)

    @property
    def why(self) -> Message | None:
        hinted = self.likely and not self.is_held_for("held_file")
        return say("likely", why=self.held, other=self.likely) if hinted else self.held

    @property
    def when(self) -> str:
        return shown(self.times[0]) if len(self.times) == 1 else self.row.stamp

    @property
    def described(self) -> Message:
        where = place(self.file.name, self.row.sheet, self.row.row)
        if who := few(filter(None, (self.row.name, self.row.address, self.when))):
            where = say("sent_by", where=where, who=who)
        return say("row", reference=self.row.reference, where=where)

    def take_copy(self, row: Submission, times: tuple[datetime, ...]) -> None:
        """A code was sent when it first arrived. A row keeps its stamp as first written."""
        self.made = max(self.made, row.made)
        if times and row.stamp != row.made and (row.key or row.stamp == self.row.stamp):
            sooner = row.key and len(times) == len(self.times) and times < self.times
            if not self.stamped or len(times) < len(self.times) or sooner:
                self.times = times
            self.stamped = True


def received(record: Record, zone: str) -> list[Received]:
    """In order of arrival."""
    files = record.counted_files
    counted = {file.number for file in files}
    rows = [(file, row) for file in files for row in file.rows if row.replaced_by not in counted]
    rows.sort(key=lambda pair: (not pair[1].rank, pair[1].rank))
    found, known, repeats = [], dict[tuple[object, int], Received](), Counter[object]()
    for file, row in rows:
        times = read_time(row.stamp, zone, record.decided("dates", file.reference) or file.dates)
        # Within one table, a row that comes again is a student going back to an earlier answer.
        repeats[file.number, row.identities[0]] += not row.key
        keys = [(each, repeats[file.number, row.identities[0]]) for each in row.identities]
        same = next((known[key] for key in keys if key in known), None)
        if same and not row.rank:
            same.take_copy(row, times)
        else:
            same = Received(file, row, times, row.made, bool(times) and row.stamp != row.made)
            found.append(same)
        known |= dict.fromkeys(keys, same)
    return found


def in_order(rows: Sequence[Received]) -> list[Received]:
    """By timestamp; codes by the student's own clock. A row with neither keeps its place."""
    ordered = list(rows)
    for key in map(attrgetter, ("times", "made", "row.rank")):
        moved = iter(sorted(filter(key, ordered), key=key))
        ordered = [next(moved) if key(each) else each for each in ordered]
    return ordered


def in_doubtful_order(rows: Sequence[Received]) -> Iterator[Received]:
    """The rows whose day and month decide which of two answers is the later."""
    for one, other in combinations(rows, 2) if any(each.times[1:] for each in rows) else ():
        mine, theirs = one.row.filled, other.row.filled
        differ = any(theirs.get(name, text) != text for name, text in mine.items())
        fixed = (one.made and other.made) or (one.row.rank and other.row.rank)
        together = one.file is other.file and len(one.times) == len(other.times)
        pairs = (zip if together else product)(one.times, other.times)
        if differ and not fixed and len({a < b for a, b in pairs}) > 1:
            yield from (each for each in (one, other) if each.times[1:])

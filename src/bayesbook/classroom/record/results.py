"""The class as a whole, derived afresh from the record."""

import statistics
from collections import Counter
from functools import cached_property

from bayesbook.classroom.record.assignment import Assignment, Sheet, written
from bayesbook.classroom.record.history import INHERITED, Key, Record, Submission
from bayesbook.classroom.record.marking import Marks
from bayesbook.classroom.record.matching import Matching
from bayesbook.messages import Message, place, say


def weights(assignment: Assignment, record: Record) -> dict[str, float | None]:
    """A field is worth 1 unless decided otherwise. A written part counts once it is in use."""
    in_use = {written(each) for each in assignment.questions if each.is_written}
    in_use |= {key.item for key in record.in_force if key.topic == "mark"}
    found: dict[str, float | None] = {}
    for name in assignment.items:
        if decided := record.decided("weight", item=name):
            found[name] = float(decided)
        elif name in assignment.columns or name in in_use:
            found[name] = 1 if name in assignment.columns else None
    return found


class Results:
    def __init__(self, assignment: Assignment, record: Record) -> None:
        self.assignment, self.record, found = assignment, record, weights(assignment, record)
        self.worth = {name: weight or 0 for name, weight in found.items()}
        """Each item's full marks."""
        self.out_of = sum(self.worth.values())
        self.unweighed = [name for name, weight in found.items() if weight is None]
        """The written parts that cannot be marked until they have full marks."""
        self.matching = matching = Matching(assignment, record)
        self.register, self.held = matching.register, matching.held
        named = (each for each in self.held if each.is_held_for("held_name"))
        self.unconfirmed = [e for e in named if not self.register.nearer_than(e.owner, e.row.name)]
        """Those that may be accepted together: no classmate's name is nearer than the owner's."""
        self.marks = [Marks(each, matching, self.worth) for each in self.register.students.values()]
        self.enrolled = [each for each in self.marks if not each.decided("left")]

    @cached_property
    def sheets(self) -> list[Sheet]:
        """With each name as it now stands."""
        sheets, students = self.assignment.sheets, self.register.students
        if self.assignment.quiz:
            return sheets
        return [Sheet(students[sheet.student.id], sheet.questions) for sheet in sheets]

    def describe(self, key: Key) -> Message:
        """What a decision is about, in the instructor's words."""
        if key.topic in ("row", "dates"):
            named = self._named.get(key.subject, key.subject)
            return say(f"topic_{key.topic}", subject=key.subject, named=named)
        typed = self._named.get(key.item, key.item) if key.topic == "spelling" else ""
        what = say(f"topic_{key.topic}", item=typed or self.assignment.label(key.item))
        return say("of_roll", id=key.subject, what=what) if key.subject else what

    @cached_property
    def _named(self) -> dict[str, Message | str]:
        inherited = (each.subject for each in self.record.decisions if each.source == INHERITED)
        named: dict[str, Message | str] = dict.fromkeys(inherited, "")
        named |= {e.item: e.reason for e in self.record.decisions if e.topic == "spelling"}
        for file in self.record.files:
            named[file.reference] = file.name
            named |= {row.reference: place(file.name, row.sheet, row.row) for row in file.rows}
        return named

    @cached_property
    def undated(self) -> dict[str, Submission]:
        """By a file's reference, a row for which it matters which number is the day."""
        return {e.file.reference: e.row for marks in self.marks for e in marks.undated}

    @cached_property
    def totals(self) -> list[float]:
        return [each.total for each in self.enrolled if each.total is not None]

    @property
    def mean_and_median(self) -> tuple[float, float]:
        return statistics.fmean(self.totals), statistics.median(self.totals)

    @property
    def common_mistakes(self) -> list[tuple[tuple[int, str], int]]:
        """Each one's exercise and name, and how many made it."""
        return Counter(
            (exercise, mistake.name)
            for each in self.enrolled
            for exercise, mistakes in each.mistakes.items()
            for mistake in mistakes
        ).most_common()

    def tally(self, name: str) -> tuple[int, int, int]:
        """How many got a field right, how many answered it, and how many of those unreadably."""
        cells = [each.cells[name] for each in self.enrolled if not each.waits]
        answered = [cell for cell in cells if cell.judgement or cell.points is not None]
        right = sum(
            cell.judgement.verdict == "right"
            if cell.by == "judge" and cell.judgement
            else cell.points == self.worth[name]
            for cell in answered
        )
        return right, len(answered), sum(cell.points is None for cell in answered)

"""The class as a whole: the figures of the report, and the same news for the terminal."""

import statistics
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bayesbook.classroom.assignment import Assignment
from bayesbook.classroom.marking import Marks
from bayesbook.classroom.responses import Responses
from bayesbook.classroom.text import SAVE_AS_UTF8, shortened

_RULES = {
    "latest": "the latest by timestamp",
    "last": "the last in the file",
    "unclear_time": "the last in the file, as the timestamps are missing or ambiguous",
    "only_answered": "the only one with answers",
}
_CAUSES = {
    "date": "a spreadsheet turned it into a date; format the column as text and retype it",
    "lost_letters": f"Bengali digits became question marks; {SAVE_AS_UTF8}",
    "percent_missing": "above 1, with no % sign",
    "percent_unwanted": "a percentage, but not a probability",
    "ambiguous_comma": "the comma may mark decimals or thousands",
    "ambiguous_point": "the point may mark decimals or thousands",
    "expression": "a calculation, not its result",
}


class Unreadable(NamedTuple):
    id: str
    column: str
    typed: str
    reason: str


class CommonMistake(NamedTuple):
    exercise: int
    name: str
    students: int


@dataclass(frozen=True)
class Summary:
    assignment: Assignment
    responses: Responses
    marks: list[Marks]

    @cached_property
    def totals(self) -> list[int]:
        return [each.total for each in self.marks if each.total is not None]

    @property
    def mean(self) -> float:
        return statistics.fmean(self.totals)

    @property
    def median(self) -> float:
        return statistics.median(self.totals)

    @property
    def out_of(self) -> int:
        return len(self.assignment.columns) - len(self.responses.missing_columns)

    @property
    def absent(self) -> list[str]:
        return [each.sheet.student.id for each in self.marks if each.total is None]

    @property
    def blank(self) -> dict[str, list[str]]:
        blanks = {each.sheet.student.id: each.columns_judged("blank") for each in self.marks}
        return {student_id: names for student_id, names in blanks.items() if names}

    @property
    def unreadable(self) -> list[Unreadable]:
        return [
            Unreadable(each.sheet.student.id, name, each.typed[name], judged.reason or "")
            for each in self.marks
            for name, judged in each.judgements.items()
            if judged.verdict == "unreadable"
        ]

    @property
    def common_mistakes(self) -> list[CommonMistake]:
        counts = Counter(
            (exercise, mistake.name)
            for each in self.marks
            for exercise, mistakes in each.mistakes.items()
            for mistake in mistakes
        )
        return [CommonMistake(*which, students) for which, students in counts.most_common()]

    def share_right(self, name: str) -> float | None:
        """Among the answers that got a mark."""
        points = [point for each in self.marks if (point := each.points(name)) is not None]
        return statistics.fmean(points) if points else None

    def lines(self) -> Iterator[str]:
        responses = self.responses
        yield (
            f"Marked {len(self.totals)} of {len(self.marks)} students: "
            f"mean {self.mean:.1f} and median {self.median:g}, out of {self.out_of}."
        )
        if self.absent:
            yield f"Absent, left empty: {', '.join(self.absent)}"
        for stray in responses.strays:
            if stray.fits:
                who = f"Ambiguous id {stray.id} (fits {' and '.join(stray.fits)})"
            else:
                who = f"Unknown id {shortened(stray.id, 64)}" if stray.id else "Missing id"
            yield f"{who} on row {stray.row}: not marked"
        for each in responses.duplicates:
            yield (
                f"Duplicate submissions from {each.id} on rows {', '.join(map(str, each.rows))}: "
                f"counted row {each.counted}, {_RULES[each.rule]}"
            )
        for student_id, name, typed, reason in self.unreadable:
            cause = _CAUSES.get(reason, reason.replace("_", " "))
            yield f'Unreadable, left empty: {student_id} {name} "{shortened(typed)}" ({cause})'
        if self.blank:
            blanks = (f"{who} ({' '.join(names)})" for who, names in self.blank.items())
            yield f"Blank, scored 0: {', '.join(blanks)}"
        if responses.matched_as_numbers:
            pairs = (f"{typed} as {who}" for typed, who in responses.matched_as_numbers.items())
            yield f"Ids matched apart from zeros: {', '.join(pairs)}"
        if responses.missing_columns:
            yield f"Missing columns, left empty: {', '.join(responses.missing_columns)}"
        if responses.unknown_columns:
            headings = map(shortened, responses.unknown_columns)
            yield f"Unknown columns, ignored: {', '.join(headings)}"

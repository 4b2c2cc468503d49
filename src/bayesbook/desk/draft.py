"""What is filled in for the next assignment, and the order that it makes."""

import base64
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bayesbook.classroom.assigning import Order
from bayesbook.classroom.reading.grids import Upload
from bayesbook.classroom.reading.roster import MAX_STUDENTS, Roster, from_ranges, read_roster
from bayesbook.classroom.record.assignment import Assignment
from bayesbook.classroom.record.students import Student, enrolled, matched
from bayesbook.classroom.text import folded
from bayesbook.desk.messages import Request
from bayesbook.messages import RefusalError

_LASTING = ("rolls", "form", "sheet", "id_column", "zone")
"""The fields that stay filled in for the next assignment, as the roster does."""
USUAL_VERSIONS = "4"


def deadline_of(fields: dict[str, str]) -> str:
    """A browser's box for a date and time gives nothing until both are filled, so there are two."""
    return f"{fields.get('day', '')} {fields.get('clock', '')}".strip()


def with_choices(upload: Upload, fields: dict[str, str]) -> Upload:
    """With the sheet and the column of rolls that the instructor has named, if any."""
    sheet, column = (fields.get(name) or None for name in ("sheet", "id_column"))
    return replace(upload, sheet=sheet, id_column=column)


def typed_rolls(fields: dict[str, str]) -> Roster | None:
    return from_ranges(fields["rolls"]) if fields.get("rolls", "").strip() else None


@dataclass
class Draft:
    fields: dict[str, str] = field(default_factory=dict)
    exercises: list[int] = field(default_factory=list)
    roster: list[str] = field(default_factory=list)
    """The file's name, and its content in base64."""
    latecomers: list[list[str]] = field(default_factory=list)
    """The id and name of each who has joined that class since."""
    questions: list[list[str]] = field(default_factory=list)
    """The name and text of each of the instructor's own."""
    question_form: dict[str, str] = field(default_factory=dict)
    """The question that is being written."""
    filled_forms: dict[str, dict[str, str]] = field(default_factory=dict)
    """By name, the form that a question was written in, so that it can be changed there."""

    @property
    def is_quiz(self) -> bool:
        return bool(self.fields.get("quiz", self.fields.get("versions")))

    def _listed(self) -> Roster | None:
        if not self.roster:
            return typed_rolls(self.fields)
        name, content = self.roster
        return read_roster(with_choices(Upload(name, base64.b64decode(content)), self.fields))

    def whole_roster(self) -> Roster | None:
        if not (roster := self._listed()):
            return None
        late = [Student(student_id, name) for student_id, name in self.latecomers]
        return replace(roster, students=enrolled(late, roster.students))

    def note_latecomers(self, assignment: Assignment) -> None:
        """One who joins an assignment of the class in hand is in its next one too."""
        with suppress(RefusalError):
            roster, everyone = self._listed(), assignment.students
            known = matched(roster.students, everyone) if roster else {}
            if roster and len(known) == len(roster.students):
                self.latecomers = [[s.id, s.name] for s in everyone if s.id not in known]

    def order(self, request: Request) -> Order:
        fields = self.fields
        versions = folded(fields.get("versions", USUAL_VERSIONS))
        if self.is_quiz and not (versions.isdecimal() and len(versions) < 9):
            raise RefusalError("bad_count", limit=f"{MAX_STUDENTS:,}")
        marks = {number: fields.get(f"marks-{number}", "").strip() for number in self.exercises}
        return Order(
            roster=self.whole_roster(),
            versions=int(versions) if self.is_quiz else None,
            exercises=self.exercises,
            own_questions=tuple((name, text) for name, text in self.questions),
            title=fields.get("title", ""),
            due=deadline_of(fields),
            form="" if self.is_quiz else fields.get("form", "").strip(),
            site=request.site,
            zone=fields.get("zone", "").strip() or request.zone,
            full_marks={number: typed for number, typed in marks.items() if typed},
            past_due="keep" in request.fields,
        )

    def for_next_assignment(self) -> "Draft":
        lasting = {name: text for name, text in self.fields.items() if name in _LASTING}
        return replace(self, fields=lasting, exercises=[], questions=[], filled_forms={})

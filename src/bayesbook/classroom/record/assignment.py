"""What was set, and `assignment.json`, which holds all that marking and reprinting need."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from bayesbook.classroom.record.json_file import ASSIGNMENT, FORMAT, dumped, loaded
from bayesbook.classroom.record.students import Student
from bayesbook.locale.numerals import bengali_digits
from bayesbook.messages import Message, say
from bayesbook.questions.model import Field, Question
from bayesbook.questions.stored import from_json, to_json

TOTAL = "total"


def column(question: Question, field: Field) -> str:
    return f"{question.number}.{field.name}"


def written(question: Question) -> str:
    """The column for the part that a person marks: a proof, an explanation, a plot."""
    return f"{question.number}.written"


@dataclass(frozen=True, eq=False)
class Sheet:
    student: Student
    questions: tuple[Question, ...]

    @cached_property
    def fields(self) -> dict[str, Field]:
        return {column(each, field): field for each in self.questions for field in each.fields}


@dataclass(frozen=True)
class Heading:
    """What every sheet says besides its questions."""

    title: str = ""
    due: datetime | None = None
    """By the clock of the `zone`."""
    form: str = ""
    """A pre-filled link that the student's code is appended to."""
    site: str = ""
    """The book's address, with a closing slash, for a phone that runs no script in a file."""
    zone: str = "UTC"
    begun: str = ""
    """When it was set, which orders a term's assignments on any computer."""


@dataclass(frozen=True)
class Assignment:
    seed: str
    sheets: list[Sheet]
    """In roster order; never empty, and alike in exercises and fields."""
    heading: Heading
    quiz: bool = False
    """Whether the sheets are numbered versions, any of which anyone may be handed."""
    sitters: tuple[Student, ...] = ()
    """A quiz's roster, if it has one."""
    own_questions: tuple[tuple[str, str], ...] = ()
    """The name and text of each of the instructor's question files, for drawing late sheets."""
    format: int = FORMAT
    """The format that it was read from."""

    @property
    def tag(self) -> str:
        """Names the assignment in public. The seed cannot be worked out from it."""
        return hashlib.sha256(f"tag:{self.seed}".encode()).hexdigest()[:8]

    @property
    def students(self) -> list[Student]:
        return list(self.sitters) or [sheet.student for sheet in self.sheets]

    @property
    def is_open_quiz(self) -> bool:
        """With no roster, so that its students are whoever sits it."""
        return self.quiz and not self.sitters

    @property
    def questions(self) -> tuple[Question, ...]:
        return self.sheets[0].questions

    @property
    def exercises(self) -> list[int]:
        return [question.number for question in self.questions]

    @cached_property
    def columns(self) -> list[str]:
        return list(self.sheets[0].fields)

    @cached_property
    def items(self) -> list[str]:
        """All that can carry marks."""
        return [*self.columns, *map(written, self.questions)]

    def label(self, item: str) -> Message | str:
        """An item by its name in the commands, and in words on the pages."""
        for question in self.questions:
            number = bengali_digits(question.number)
            if item == written(question):
                return say("item_written", item=item, number=number)
            for box, field in enumerate(question.fields, 1):
                if item == column(question, field):
                    return say("item_field", item=item, number=number, box=bengali_digits(box))
        return say("item_total") if item == TOTAL else item


def dump(assignment: Assignment) -> Iterator[bytes]:
    keys = ("seed", "quiz", "sitters", "own_questions")
    head = vars(assignment.heading) | {key: getattr(assignment, key) for key in keys}
    sheets = (
        vars(sheet.student) | {"questions": list(map(to_json, sheet.questions))}
        for sheet in assignment.sheets
    )
    return dumped(ASSIGNMENT, head, "students", sheets)


def load(content: bytes) -> Assignment:
    with loaded(ASSIGNMENT, content) as stored:
        sheets = []
        for each in stored["students"]:
            questions = tuple(map(from_json, each.pop("questions")))
            sheets.append(Sheet(Student(**each), questions))
        if len({tuple(sheet.fields) for sheet in sheets}) != 1:
            raise ValueError("the students' fields differ")
        due = datetime.fromisoformat(stored["due"]) if stored.get("due") else None
        texts = {key: stored[key] for key in vars(Heading()).keys() & stored.keys() - {"due"}}
        return Assignment(
            stored["seed"],
            sheets,
            Heading(due=due, **texts),
            stored.get("quiz", False),
            tuple(Student(**each) for each in stored.get("sitters", ())),
            tuple((name, text) for name, text in stored.get("own_questions", ())),
            stored["format"],
        )

"""Sets an assignment, or brings one up to date with a new roster, title or deadline."""

import re
import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlencode, urlsplit

from bayesbook.classroom.homework import Homework
from bayesbook.classroom.reading.grids import Upload
from bayesbook.classroom.reading.roster import Roster, unnamed
from bayesbook.classroom.record.assignment import Assignment, Heading, Sheet
from bayesbook.classroom.record.deciding import Entry
from bayesbook.classroom.record.history import Key, Record, Ruling
from bayesbook.classroom.record.students import Student, enrolled, id_key, is_another_name, matched
from bayesbook.classroom.text import tidy
from bayesbook.classroom.times import read_deadline, shown, zone_named
from bayesbook.classroom.writing.renderer import Progress, quietly
from bayesbook.messages import ChoiceNeededError, RefusalError, few, say

if TYPE_CHECKING:
    from bayesbook.questions.bank import Bank

LoadBank = Callable[[], "Bank"]
"""The bank brings SciPy, which only drawing numbers needs."""

MAX_TITLE, MAX_LINK, MAX_OWN_QUESTIONS = 200, 1000, 20
_ROSTER = "roster"
_REDRAWS = 5


@dataclass(frozen=True)
class Order:
    """What the instructor asks for. Whatever is left out stays as it was."""

    roster: Roster | None = None
    versions: int | None = None
    """Makes it a quiz on paper, in this many versions."""
    exercises: list[int] = field(default_factory=list)
    own_questions: tuple[tuple[str, str], ...] = ()
    """Each file's name and text."""
    title: str | None = None
    due: str | None = None
    form: str | None = None
    site: str | None = None
    seed: str = ""
    """For a sample. A real assignment draws a secret one."""
    zone: str | None = None
    full_marks: dict[int, str] = field(default_factory=dict)
    """Of each exercise's written part."""
    past_due: bool = False
    """Whether a deadline that has passed is meant."""


def own_question(upload: Upload) -> tuple[str, str]:
    """Its name and text. The bank checks the rest."""
    return upload.name, "\n".join(upload.text("question_not_utf8").splitlines()) + "\n"


def _form_prefix(link: str) -> str:
    """A pre-filled link without its sample answer, so that a code can be appended."""
    parts = urlsplit(link := tidy(link))
    query = parse_qsl(parts.query, keep_blank_values=True)
    entries = [pair for pair in query if pair[0].startswith("entry.")] or query[-1:]
    unfilled = len(entries) != 1 or entries[0][0] in ("usp", "id", "origin")
    if unfilled or parts.scheme not in ("http", "https") or len(link) > MAX_LINK:
        raise RefusalError("bad_form")
    others = [pair for pair in query if pair != entries[0]]
    return parts._replace(query=urlencode([*others, (entries[0][0], "")]), fragment="").geturl()


def change_heading(homework: Homework, order: Order) -> None:
    """Needs no bank, since it draws nothing."""
    heading = old = homework.assignment.heading
    if order.zone is not None:
        zone_named(zone := tidy(order.zone))
        heading = replace(heading, zone=zone)
    if order.title is not None:
        if len(order.title) > MAX_TITLE:
            raise RefusalError("too_long", limit=MAX_TITLE)
        heading = replace(heading, title=tidy(order.title))
    if order.due is not None:
        due = read_deadline(tidy(order.due), heading.zone) if order.due else None
        if due and due < homework.now and due != heading.due and not order.past_due:
            raise ChoiceNeededError("past_deadline", ("keep",), due=shown(due))
        heading = replace(heading, due=due)
    if order.form is not None:
        heading = replace(heading, form=order.form and _form_prefix(order.form))
    if order.site is not None:
        address = tidy(order.site).removesuffix("index.html").rstrip("/")
        if address and not re.fullmatch(rf"https?://\S{{1,{MAX_LINK}}}", address):
            raise RefusalError("bad_site")
        heading = replace(heading, site=address and f"{address}/")
    homework.assignment = replace(homework.assignment, heading=heading)
    if (heading.title, heading.due) != (old.title, old.due):
        homework.reprint |= {sheet.student.id for sheet in homework.assignment.sheets}


def _questions(order: Order, old: Assignment, bank: "Bank") -> tuple[list[int], "Bank"]:
    if len(own := order.own_questions or old.own_questions) > MAX_OWN_QUESTIONS:
        raise RefusalError("too_many_questions", limit=MAX_OWN_QUESTIONS)
    if [text for _, text in own] != [text for _, text in old.own_questions]:
        raise RefusalError("question_changed", names=few(name for name, _ in own))
    in_book = bank.numbers
    for name, text in own:
        bank = bank.with_file(text, name)
    numbers = [*sorted(set(order.exercises)), *bank.numbers[len(in_book) :]]
    if old.sheets and order.exercises and numbers != old.exercises:
        raise RefusalError("other_exercises", numbers=",".join(map(str, old.exercises)))
    if not (old.sheets or numbers):
        raise RefusalError("no_exercises")
    return old.exercises if old.sheets else numbers, bank


def _numbers_on(sheet: Sheet) -> tuple[float, ...]:
    return tuple(value for question in sheet.questions for value in question.parameters.values())


def _draw_sheets(
    students: Iterable[Student], numbers: Sequence[int], bank: "Bank", assignment: Assignment
) -> list[Sheet]:
    """Keeps every sheet that was already set."""
    seed, earlier = assignment.seed, assignment.sheets
    kept = {sheet.student.id: sheet.questions for sheet in earlier}
    taken, sheets = set(map(_numbers_on, earlier)), []
    for student in students:
        if student.id in kept:
            sheets.append(Sheet(student, kept[student.id]))
            continue
        for attempt in range(_REDRAWS):
            questions = bank.sheet(numbers, f"{seed}:{attempt}:{id_key(student.id)}")
            sheet = Sheet(student, tuple(questions))
            if not sheet.fields or _numbers_on(sheet) not in taken:
                break
        if earlier and list(sheet.fields) != list(earlier[0].fields):
            raise RefusalError("other_fields")
        taken.add(_numbers_on(sheet))
        sheets.append(sheet)
    return sheets


def _follow_roster(homework: Homework, listed: list[Student], known: list[Student]) -> None:
    """Corrects names and marks leavers. A list of a few latecomers makes no one a leaver."""
    found, now = matched(listed, known), homework.results.register.students
    in_force, said = homework.record.in_force, homework.record.said_in(_ROSTER)
    last = {s.id: said.get(Key("name", s.id), Ruling(s.name)).value for s in known}
    renamed = {i: each.name for i, each in found.items() if each.name and each.name != last[i]}
    strangers = [i for i, new in renamed.items() if is_another_name(new, now[i].name)]
    if len(strangers) > max(1, len(found) / 2):
        raise RefusalError("another_roster", ids=few(strangers))
    rulings = {Key("name", student_id): Ruling(name) for student_id, name in renamed.items()}
    for student in known:
        key = Key("left", student.id)
        if student.id not in found and 2 * len(found) > len(known):
            rulings[key] = Ruling("yes")
        elif student.id in found and key in in_force and in_force[key].source == _ROSTER:
            rulings[key] = Ruling("")
    homework.decide(rulings, _ROSTER)


def new_homework(order: Order, name: str, now: datetime) -> Homework:
    """With no sheets until `set_homework` draws them."""
    if not order.roster and order.versions is None:
        raise RefusalError("no_class")
    seed, quiz = order.seed or secrets.token_hex(16), order.versions is not None
    heading = Heading(begun=now.isoformat())
    blank = Assignment(seed, [], heading, quiz, own_questions=order.own_questions)
    return Homework(blank, Record(), name, now)


def set_homework(homework: Homework, order: Order, bank: "Bank", progress: Progress) -> Homework:
    old, listed = homework.assignment, order.roster.students if order.roster else []
    if not old.quiz and order.roster and order.versions is not None:
        raise RefusalError("not_a_quiz")
    change_heading(homework, order)
    numbers, bank = _questions(order, old, bank)
    versions = [] if order.versions is None else unnamed(order.versions)
    before = [sheet.student for sheet in old.sheets]
    owners = enrolled(versions if old.quiz else listed or versions, before)
    sheets = _draw_sheets(progress(owners, "task_drawing"), numbers, bank, old)
    sitters = tuple(enrolled(listed, old.sitters)) if old.quiz else ()
    homework.assignment = replace(homework.assignment, sheets=sheets, sitters=sitters)
    if before:
        added = few((s.id for s in (*owners[len(before) :], *sitters[len(old.sitters) :])), 30)
        key = "kept_and_added" if added else "kept"
        homework.notes.append(say(key, count=len(before), ids=added))
        _follow_roster(homework, listed, list(old.sitters) if old.quiz else before)
    else:
        homework.notes.append(say("set_versions" if old.quiz else "set_sheets", count=len(sheets)))
    homework.notes += order.roster.notes if order.roster else []
    weights = (Entry("weight", "", str(n), marks) for n, marks in order.full_marks.items())
    homework.enter("--marks", *weights)
    repeats = len(sheets) - len(set(map(_numbers_on, sheets)))
    if repeats and homework.assignment.columns:
        homework.notes.append(say("repeats", count=repeats))
    return homework


def trial_of(name: str, text: str, bank: "Bank") -> Assignment:
    """Three variants of an instructor's own question, for its author to read over."""
    order = Order(versions=3, own_questions=((name, text),))
    return set_homework(new_homework(order, name, datetime.now()), order, bank, quietly).assignment

"""Checks what the instructor typed, wherever they typed it, and turns it into a decision."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from bayesbook.classroom.record.assignment import TOTAL, Assignment
from bayesbook.classroom.record.history import ACCEPT, REJECT, Decision, Key, Record, Ruling, Topic
from bayesbook.classroom.record.results import Results, weights
from bayesbook.classroom.record.students import Register, as_number, id_key
from bayesbook.classroom.text import folded, plain_number, tidy
from bayesbook.classroom.times import read_deadline
from bayesbook.locale import catalogue
from bayesbook.messages import Message, RefusalError, few, shortened

MAX_TEXT = 2000
_NUMBER = re.compile(r"\d{1,4}|\d{0,4}[.,]\d{1,6}")
_REFERENCE = re.compile(r"r[a-z2-7]{7}|f\d+")


class Entry(NamedTuple):
    """A decision as it was typed."""

    topic: Topic
    subject: str
    item: str
    value: str
    reason: str = ""
    where: Message | str = ""


def is_one_of(kind: str, text: str) -> bool:
    return folded(text) in map(folded, catalogue("classroom")["replies"][kind])


def _student(typed: str, register: Register) -> str:
    if len(fits := register.fits(typed)) != 1:
        raise RefusalError("no_such_student", id=shortened(typed))
    return fits[0]


def _item(typed: str, assignment: Assignment, allowed: Iterable[str] = ()) -> str:
    names = [*assignment.items, *allowed]
    spelt = TOTAL if is_one_of("total", typed) else folded(typed)
    for name in (spelt, f"{spelt}.written"):
        if name in names:
            return name
    items = few(map(assignment.label, names), 20)
    raise RefusalError("no_such_item", item=shortened(typed), items=items)


def _points(typed: str) -> str:
    if typed and not _NUMBER.fullmatch(folded(typed)):
        raise RefusalError("not_a_mark", typed=shortened(typed))
    return typed and plain_number(float(folded(typed).replace(",", ".")))


def _yes_or_nothing(typed: str) -> str:
    if typed and not (is_one_of("yes", typed) or is_one_of("no", typed)):
        raise RefusalError("yes_or_no", typed=shortened(typed))
    return "yes" if is_one_of("yes", typed) else ""


def _key(entry: Entry, results: Results) -> Key:
    assignment, register = results.assignment, results.register
    topic, subject, item = entry.topic, entry.subject, entry.item
    if topic in ("mark", "weight"):
        item = _item(item, assignment, [TOTAL] if topic == "mark" else [])
    if topic in ("row", "dates"):
        if not (subject := id_key(subject)):
            raise RefusalError("which_row")
        return Key(topic, subject.upper() if _REFERENCE.fullmatch(subject) else subject)
    if topic in ("weight", "term_weight", "best", "release"):
        return Key(topic, item=item)
    # A quiz without a roster does not know those who missed it.
    if topic == "excused" and assignment.is_open_quiz and not register.fits(subject):
        return Key(topic, as_number(subject))
    return Key(topic, _student(subject, register), item)


def _value(topic: Topic, typed: str, results: Results) -> str:
    match topic:
        case "mark" | "weight" | "term_weight":
            return _points(typed)
        case "left" | "release" | "excused" | "spelling":
            return _yes_or_nothing(typed)
        case "best" if typed:
            if not (count := _points(typed)).isdecimal() or count == "0":
                raise RefusalError("bad_best")
            return count
        case "extension" if typed:
            return read_deadline(typed, results.assignment.heading.zone).isoformat()
        case "row" if typed not in (ACCEPT, REJECT, ""):
            is_reply = is_one_of("yes", typed) or is_one_of("no", typed)
            if is_reply and typed not in results.register:
                return ACCEPT if is_one_of("yes", typed) else REJECT
            return _student(typed, results.register)
    return typed


def checked(entries: Iterable[Entry], results: Results) -> dict[Key, Ruling]:
    found: dict[Key, Ruling] = {}
    for entry in entries:
        try:
            if max(len(entry.value), len(entry.reason)) > MAX_TEXT:
                raise RefusalError("too_long", limit=MAX_TEXT)
            key = _key(entry, results)
            value = _value(entry.topic, tidy(entry.value), results)
            if key in found and found[key].value != value:
                raise RefusalError("decided_twice", one=found[key].value, other=value)
        except RefusalError as error:
            raise (error.at(entry.where) if entry.where else error) from None
        found[key] = Ruling(value, tidy(entry.reason))
    return found


def refuse_excess(made: list[Decision], assignment: Assignment, record: Record) -> None:
    """No mark that is given now, or whose full marks change now, may exceed them."""
    worth, changed = weights(assignment, record), {each.key for each in made}
    worth[TOTAL] = sum(filter(None, worth.values()))
    reweighed = {item for each in made if each.topic == "weight" for item in (each.item, TOTAL)}
    for key, decision in record.in_force.items():
        if key.topic == "mark" and (key in changed or key.item in reweighed):
            most, item = worth[key.item], assignment.label(key.item)
            if most is None:
                raise RefusalError("no_full_marks", item=item)
            if float(decision.value) > round(most, 6):
                about = {"source": decision.source, "id": key.subject, "mark": decision.value}
                raise RefusalError("above_weight", item=item, most=plain_number(most), **about)

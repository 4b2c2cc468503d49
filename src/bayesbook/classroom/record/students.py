"""Students: which of them a typed id, name or address means, and the file name that each gets."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bayesbook.classroom.text import folded, words
from bayesbook.locale.numerals import latin_digits

_PLAIN = re.compile(r"[A-Za-z0-9][A-Za-z0-9-]*")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"(\d+|\d{1,3}(?:[, ]\d{2,3})*[, ]\d{3})(?:[.,]0+)?")
_PUNCTUATION = " .,;:#=-।৷|ঃ\"'“”‘’()"
# A single letter is no label: B-3 and 3 are different students.
_LABEL = re.compile(r"^[a-z\u0980-\u09ff]{2,}[ .:#=-]*|(?: [a-z]{2,}| ?[\u0980-\u09ff]{2,})$")
_MOST_LABEL_WORDS = 4


@dataclass(frozen=True)
class Student:
    id: str
    name: str = ""
    address: str = field(default="", compare=False)
    aliases: Sequence[str] = field(default=(), compare=False)
    """Other ids that the roster gives, such as an exam roll."""
    columns: Sequence[tuple[str, str]] = field(default=(), compare=False)
    """The roster's own headings and cells for this student, which an LMS wants back."""


def id_key(student_id: str) -> str:
    """Equal for ids that differ only in script, case, spaces or a spreadsheet's text mark."""
    return folded(student_id).lstrip("'").replace(" ", "")


def as_number(student_id: str) -> str:
    """What is left of an id once a spreadsheet has taken it for a number."""
    key = id_key(student_id)
    number = _WHOLE_NUMBER.fullmatch(key)
    return number[1].replace(",", "").lstrip("0") or "0" if number else key


def is_rounded_off(student_id: str) -> bool:
    """As a spreadsheet saves a long roll: 2.02233E+11."""
    return bool(re.fullmatch(r"\d(?:[.,]\d+)?e\+\d+", folded(student_id)))


def name_key(name: str) -> str:
    """Equal for names that differ only in case, punctuation or the order of their parts."""
    return " ".join(sorted(words(name)))


def similar_names(one: str, other: str) -> bool:
    """Enough to tell two rosters of one class from another class's, but never to give marks."""
    first, second = set(words(one)), set(words(other))
    return bool(first and second) and (first <= second or second <= first)


def is_another_name(one: str, other: str) -> bool:
    return bool(one and other) and not similar_names(one, other)


class Register:
    """Looks students up by whatever was typed for them."""

    def __init__(self, students: Iterable[Student]) -> None:
        self.students = {student.id: student for student in students}
        self._exact = {id_key(student_id): student_id for student_id in self.students}
        self._loose: dict[str, dict[str, None]] = defaultdict(dict)
        self._named: dict[str, list[str]] = defaultdict(list)
        self._by_word: dict[str, list[Student]] = defaultdict(list)
        for student in self.students.values():
            for known in filter(None, (student.id, student.address, *student.aliases)):
                self._loose[as_number(known)][student.id] = None
            if name := name_key(student.name):
                self._named[name].append(student.id)
            for word in name.split():
                self._by_word[word].append(student)

    def __contains__(self, typed: str) -> bool:
        return id_key(typed) in self._exact

    def fits(self, typed: str) -> list[str]:
        """The id that was typed; else all that fit apart from zeros, labels and punctuation."""
        text = typed
        for _ in range(_MOST_LABEL_WORDS + 2):
            if (exact := self._exact.get(id_key(text))) is not None:
                return [exact]
            if loose := self._loose.get(as_number(text)):
                return list(loose)
            bare = folded(text).strip(_PUNCTUATION)
            text = bare if bare != folded(text) else _LABEL.sub("", bare, count=1)
        return []

    def named(self, name: str) -> list[str]:
        return self._named.get(name_key(name), [])

    def nearer_than(self, owner: str, name: str) -> list[str]:
        """Those whose names are like this one, unless the `owner`'s is too."""
        sharing = {each for word in words(name) for each in self._by_word.get(word, ())}
        alike = [each.id for each in sharing if similar_names(name, each.name)]
        return [] if owner in alike else alike


def matched(listed: Sequence[Student], known: Sequence[Student]) -> dict[str, Student]:
    """The listed entry of each known student, by the id that they are known under."""
    register, found = Register(known), dict[str, Student]()
    # Exact ids claim their sheets first, so that a late 7 cannot take the sheet of 007.
    for student in sorted(listed, key=lambda student: student.id not in register):
        fits = [fit for fit in register.fits(student.id) if fit not in found]
        if len(fits) == 1:
            found[fits[0]] = student
    return found


def _with_details(old: Student, new: Student) -> Student:
    address, columns = new.address or old.address, max(new.columns, old.columns, key=len)
    return Student(old.id, old.name, address, new.aliases or old.aliases, columns)


def enrolled(listed: Sequence[Student], known: Sequence[Student]) -> list[Student]:
    """Everyone known, with what the new list adds about them, and then the newcomers."""
    found = matched(listed, known)
    updated = [_with_details(each, found.get(each.id, each)) for each in known]
    claimed = set(found.values())
    return [*updated, *(student for student in listed if student not in claimed)]


def file_name(student_id: str) -> str:
    """Safe on any disk, and different for different ids even where case is ignored."""
    stem = latin_digits(student_id)
    if not _PLAIN.fullmatch(stem) or _WINDOWS_DEVICE.fullmatch(stem):
        readable = "-".join(re.findall(r"[A-Za-z0-9]+", stem)) or "id"
        stem = f"{readable}_{hashlib.sha256(id_key(student_id).encode()).hexdigest()[:10]}"
    return f"{stem}.html"

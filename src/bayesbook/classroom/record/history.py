"""`record.json`: every file that was given and every decision made. It only ever grows.

The stored keys are the names of these dataclasses' fields, so renaming one needs a migration;
`tests/classroom/format-*` notice.
"""

import base64
import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from bayesbook.classroom.record.json_file import FORMAT, RECORD, as_json, dumped, loaded
from bayesbook.classroom.record.students import as_number, name_key
from bayesbook.classroom.text import as_value
from bayesbook.classroom.times import shown, stamp_key
from bayesbook.messages import Message, say

ADJUSTMENTS = "adjustments.xlsx"
UPGRADE, INHERITED = "upgrade", "earlier homework"
"""Sources of decisions that nobody typed here."""
ACCEPT, REJECT = "(accept)", "(reject)"
"""What the instructor may say of a row or a file, besides a student's id."""

Topic = Literal[
    "mark", "weight", "row", "comment", "extension", "name", "left", "note", "release",
    "spelling", "dates", "excused", "term_weight", "best",
]  # fmt: skip
MarksTable = dict[str, dict[str, str]]
"""The cells of `marks.csv`, by id and then by column."""


@dataclass
class Submission:
    """One row of a file, or one code, as it was typed."""

    id: str
    answers: dict[str, str]
    """By column. Empty text where the row leaves one blank; no entry where the file lacks one."""
    row: int
    sheet: str = ""
    name: str = ""
    address: str = ""
    version: str | None = None
    """Of a quiz, where the file has a column for it."""
    stamp: str = ""
    made: str = ""
    """When a code was made, by the phone's clock. It is the stamp too, if the file gives none."""
    key: str = ""
    """What the student's feedback is encrypted to, in hex."""
    fault: str = ""
    """Why a code could not be read: the key of a message."""
    sent: str = ""
    """What stood in the place of such a code."""

    # What earlier formats had settled, which today's rules leave as it was.
    kept: dict[str, int] = field(default_factory=dict)
    """Format 1's marks for these answers."""
    rank: int = 0
    """Its place in format 2's order."""
    counted: bool = False
    replaced_by: int = 0
    """The file that format 2 took for its correction."""
    unchanged: Sequence[str] = ()
    """Answers that such a correction only repeated, which displace nothing."""
    times: Sequence[str] = ()

    @cached_property
    def filled(self) -> dict[str, str]:
        return {name: text for name, text in self.answers.items() if text}

    @property
    def phone(self) -> str:
        """A key made on a phone that has forgotten the student's earlier one begins like it."""
        return self.key[:8]

    @cached_property
    def reference(self) -> str:
        """Names the row by what it says, for the instructor to refer to."""
        said = [self.id, self.name, self.address, self.version, self.stamp, self.key, self.filled]
        said += [self.sent] if self.sent else []
        digest = hashlib.sha256(json.dumps(said, sort_keys=True).encode()).digest()
        return f"R{base64.b32encode(digest).decode()[:7]}"

    @cached_property
    def identities(self) -> list[tuple[object, ...]]:
        """Copies of a row share one of these, even after a spreadsheet has saved it again."""
        who = as_number(self.id), name_key(self.name), self.address.casefold(), self.sent
        answers = frozenset((name, as_value(text)) for name, text in self.filled.items())
        said = *(who[:2] if self.key else who), as_number(self.version or ""), self.key, answers
        return [(*said, stamp_key(time)) for time in (self.stamp, *filter(None, [self.made]))]


@dataclass(eq=False)
class ResponseFile:
    number: int
    name: str
    digest: str
    at: str
    rows: list[Submission]
    replaces: int | None = None
    dates: str = ""
    """The order of day and month in its stamps, if known."""
    absent: Sequence[str] = ()
    """Only format 2 has these: the ids whose rows said "absent"."""

    @property
    def usual_name(self) -> str:
        """Without the number that a browser gives a second download."""
        return re.sub(r" ?\(\d+\)(?=\.)", "", self.name)

    @property
    def reference(self) -> str:
        return f"F{self.number}"

    @property
    def described(self) -> Message:
        return say("file", reference=self.reference, name=self.name, at=shown(self.at))

    def rows_missing_from(self, *others: "ResponseFile") -> list[Submission]:
        there = {identity for other in others for row in other.rows for identity in row.identities}
        return [row for row in self.rows if there.isdisjoint(row.identities)]

    def has_same_rows(self, other: "ResponseFile") -> bool:
        """To the letter, so that nothing can be learnt from the other."""
        mine, theirs = ([(r.reference, list(r.answers)) for r in f.rows] for f in (self, other))
        return mine == theirs

    def is_export_within(self, other: "ResponseFile") -> bool:
        """Whether it is the other, or an earlier and shorter export of it."""
        earlier = self.number <= other.number and self.usual_name == other.usual_name
        return earlier and not self.rows_missing_from(other)


@dataclass(frozen=True)
class Withdrawal:
    file: int
    at: str
    undone: bool = False


class Key(NamedTuple):
    """What a decision is about."""

    topic: Topic
    subject: str = ""
    """A student's id; for the topic `row`, a row's or file's reference or a mistyped id."""
    item: str = ""


class Ruling(NamedTuple):
    """What was decided. Empty text takes a decision back."""

    value: str
    reason: str = ""


@dataclass(frozen=True)
class Decision:
    topic: Topic
    subject: str
    item: str
    value: str
    reason: str
    source: str
    at: str
    binding: bool = True
    """False for a line that left its source after a newer decision had overruled it."""

    @property
    def key(self) -> Key:
        return Key(self.topic, self.subject, self.item)

    @property
    def ruling(self) -> Ruling:
        return Ruling(self.value, self.reason)


@dataclass(frozen=True)
class Snapshot:
    """Marks as they were written out, against which an edited output is noticed."""

    table: MarksTable


Event = ResponseFile | Withdrawal | Decision | Snapshot
_EVENTS = {"file": ResponseFile, "withdrawal": Withdrawal, "decision": Decision, "issue": Snapshot}


@dataclass(frozen=True, eq=False)
class Record:
    events: tuple[Event, ...] = ()
    format: int = FORMAT
    """The format that it was read from."""

    def plus(self, *events: Event) -> "Record":
        return replace(self, events=self.events + events) if events else self

    @property
    def history(self) -> list[object]:
        """What the instructor did, in a form that every copy of the assignment shares."""
        return [
            (e.digest, e.at) if isinstance(e, ResponseFile) else e
            for e in self.events
            if not isinstance(e, Snapshot) and getattr(e, "source", "") != UPGRADE
        ]

    @property
    def files(self) -> list[ResponseFile]:
        return [event for event in self.events if isinstance(event, ResponseFile)]

    @property
    def rows(self) -> list[Submission]:
        return [row for file in self.files for row in file.rows]

    @property
    def decisions(self) -> list[Decision]:
        return [event for event in self.events if isinstance(event, Decision)]

    @property
    def snapshots(self) -> list[MarksTable]:
        return [event.table for event in self.events if isinstance(event, Snapshot)]

    @property
    def counted_files(self) -> list[ResponseFile]:
        """In order of arrival, with a replacement where the file that it replaces stood."""
        out = {e.file: not e.undone for e in self.events if isinstance(e, Withdrawal)}
        position: dict[int, int] = {}
        for file in self.files:
            position[file.number] = position[file.replaces] if file.replaces else file.number
        standing = [file for file in self.files if not out.get(file.number)]
        return sorted(standing, key=lambda file: position[file.number])

    @cached_property
    def in_force(self) -> dict[Key, Decision]:
        """The last word on each matter, wherever it was said."""
        last = {each.key: each for each in self.decisions if each.binding}
        return {key: each for key, each in last.items() if each.value}

    def decided(self, topic: Topic, subject: str = "", item: str = "") -> str:
        decision = self.in_force.get(Key(topic, subject, item))
        return decision.value if decision else ""

    @cached_property
    def row_rulings(self) -> dict[tuple[object, ...], str]:
        """By identity, so that a ruling follows its row into every copy."""
        rulings = [each for each in self.decisions if each.topic == "row" and each.binding]
        rows = {row.reference: row.identities for row in self.rows} if rulings else {}
        return {key: each.value for each in rulings for key in rows.get(each.subject, ())}

    def files_before(self, key: Key) -> int:
        """How many had been given when a matter was last decided."""
        at = next(n for n, event in enumerate(self.events) if event is self.in_force[key])
        return sum(isinstance(event, ResponseFile) for event in self.events[:at])

    def said_in(self, source: str) -> dict[Key, Ruling]:
        """What a source held when it was last read."""
        last = {each.key: each.ruling for each in self.decisions if each.source == source}
        return {key: ruling for key, ruling in last.items() if ruling.value}


def dump(record: Record) -> Iterator[bytes]:
    names = {kind: name for name, kind in _EVENTS.items()}
    events = ({"event": names[type(event)]} | as_json(event) for event in record.events)
    return dumped(RECORD, {}, "events", events)


def _event(stored: dict[str, Any]) -> Any:
    if "rows" in stored:
        stored["rows"] = [Submission(**row) for row in stored["rows"]]
    return _EVENTS[stored.pop("event")](**stored)


def load(content: bytes) -> Record:
    with loaded(RECORD, content) as stored:
        return Record(tuple(map(_event, stored["events"])), stored["format"])

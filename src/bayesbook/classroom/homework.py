"""One assignment and all that can be done to it. Takes bytes, and knows no disk or terminal."""

import hashlib
from collections.abc import Mapping
from datetime import datetime

from bayesbook.classroom.reading.grids import Upload
from bayesbook.classroom.reading.responses import Responses
from bayesbook.classroom.record import history
from bayesbook.classroom.record.assignment import Assignment
from bayesbook.classroom.record.deciding import Entry, checked, refuse_excess
from bayesbook.classroom.record.history import Decision, Key, Record, ResponseFile, Ruling
from bayesbook.classroom.record.results import Results
from bayesbook.classroom.record.students import as_number, name_key
from bayesbook.classroom.text import folded, tidy
from bayesbook.classroom.times import DATE_ORDERS, only_order, read_time, shown
from bayesbook.messages import ChoiceNeededError, Message, RefusalError, few, say


class Homework:
    def __init__(self, assignment: Assignment, record: Record, name: str, now: datetime) -> None:
        self.assignment, self.record, self.name, self.now = assignment, record, tidy(name), now
        self.notes: list[Message] = []
        """What to tell the instructor of the changes made."""
        self.reprint: set[str] = set()
        """The sheets whose printed pages no longer match them."""
        self._results: Results | None = None

    @property
    def title(self) -> str:
        return self.assignment.heading.title or self.name

    @property
    def at(self) -> str:
        return self.now.isoformat(timespec="seconds")

    @property
    def results(self) -> Results:
        kept = self._results
        if not kept or kept.record is not self.record or kept.assignment is not self.assignment:
            kept = self._results = Results(self.assignment, self.record)
        return kept

    def includes(self, other: "Homework") -> bool:
        """Whether this is the same assignment, with all the other copy's students and history."""
        mine, theirs = self.record.history, other.record.history
        same = self.assignment.tag == other.assignment.tag and mine[: len(theirs)] == theirs
        return same and set(other.assignment.students) <= set(self.assignment.students)

    def file_named(self, name: str) -> ResponseFile:
        """By its reference (F2), or else by its name."""
        counted = self.record.counted_files
        found = [file for file in counted if folded(name) == folded(file.reference)]
        found = found or [file for file in counted if file.name == tidy(name)]
        if len(found) != 1:
            files = few((file.described for file in found or counted), 20) or "–"
            raise RefusalError("which_file" if found else "no_such_file", name=name, files=files)
        return found[0]

    def withdraw(self, file: ResponseFile, *, undone: bool = False) -> None:
        self.record = self.record.plus(history.Withdrawal(file.number, self.at, undone))
        self.notes.append(say("restored" if undone else "withdrawn", file=file.described))

    def add(
        self, upload: Upload, replaces: ResponseFile | None = None, mode: str = "", dates: str = ""
    ) -> None:
        """`mode` and `dates` answer the two questions that this may raise."""
        responses, record = Responses(upload, self.assignment), self.record
        digest, counted = hashlib.sha256(upload.content).hexdigest(), record.counted_files
        name, number = tidy(upload.name), len(record.files) + 1
        file = ResponseFile(number, name, digest, self.at, responses.rows)
        copies = [each for each in record.files if each.has_same_rows(file)]
        counted_copy = next((each for each in copies if each in counted), None)
        if counted_copy and not replaces and mode != "replace":
            if dates and not only_order(responses.stamps):
                self.enter("--dates", Entry("dates", counted_copy.reference, "", dates))
            else:
                self.notes.append(say("already_given", name=file.name, file=counted_copy.described))
            return
        replaces = replaces or self._replaced_by(file, mode)
        if copies and not (counted_copy or replaces):
            self.withdraw(copies[-1], undone=True)
            return
        file.replaces = replaces.number if replaces else None
        file.dates = only_order(responses.stamps) or dates or self._dates_of_earlier_copy(file)
        # Each longer export holds the ones before it, whose rows must go with it.
        gone = [each for each in counted if replaces and each.is_export_within(replaces)]
        record = record.plus(file, *(history.Withdrawal(each.number, self.at) for each in gone))
        results = Results(self.assignment, record)
        if row := results.undated.get(file.reference):
            day_first, month_first = map(shown, read_time(row.stamp, self.assignment.heading.zone))
            readings = {"stamp": row.stamp, "day_first": day_first, "month_first": month_first}
            raise ChoiceNeededError("which_is_the_day", DATE_ORDERS, name=file.name, **readings)
        self.record, self._results = record, results
        self.notes += [say("added", name=file.name, file=file.reference), *responses.notes]
        if known := len(file.rows) - len(file.rows_missing_from(*set(counted) - set(gone))):
            self.notes.append(say("rows_known", name=file.name, count=known))
        self.notes += [say("withdrawn", file=each.described) for each in gone]

    def _replaced_by(self, file: ResponseFile, mode: str) -> ResponseFile | None:
        """A file only adds. Whether it corrects an earlier one is for the instructor to say."""
        counted = self.record.counted_files
        earlier = [e for e in counted if e.usual_name == file.usual_name or e.digest == file.digest]
        rolls = {as_number(row.id) for row in file.rows}
        related = [each for each in earlier if any(as_number(r.id) in rolls for r in each.rows)]
        if mode == "add" or not (earlier := related or earlier):
            return None
        if mode == "replace":
            if any(each.rows_missing_from(earlier[-1]) for each in earlier):
                files = few((each.described for each in earlier), 20)
                raise RefusalError("which_file", name=file.name, files=files)
            return earlier[-1]
        if lacking := earlier[-1].rows_missing_from(file):
            about = {"file": earlier[-1].described, "ids": few(row.id or "–" for row in lacking)}
            raise ChoiceNeededError("add_or_replace", ("add", "replace"), name=file.name, **about)
        return None

    def _dates_of_earlier_copy(self, file: ResponseFile) -> str:
        """A longer export of the same form needs no second answer."""
        references = {row.reference for row in file.rows if row.stamp != row.made}
        for each in reversed(self.record.files):
            order = self.record.decided("dates", each.reference) or each.dates
            if order in DATE_ORDERS and any(row.reference in references for row in each.rows):
                return order
        return ""

    def confirm_names(self, source: str = "desk") -> None:
        names = {(e.owner, name_key(e.row.name)): e.row.name for e in self.results.unconfirmed}
        self.enter(source, *(Entry("spelling", *key, "yes", typed) for key, typed in names.items()))

    def inherit(self, earlier: "Homework") -> None:
        """Takes over the confirmed spellings of the same students, and junk that was set aside."""
        both = set(self.assignment.students) & set(earlier.assignment.students)
        same = {student.id for student in both}
        junk = {row.reference for row in earlier.record.rows if row.fault}
        decided_here = {each.key for each in self.record.decisions}
        rulings = {
            key: each.ruling
            for key, each in earlier.record.in_force.items()
            if key not in decided_here
            if (key.topic == "spelling" and key.subject in same)
            or (key.subject in junk and each.value == history.REJECT)
        }
        self.store(rulings, history.INHERITED)

    def enter(self, source: str, *entries: Entry) -> None:
        """Decisions as they were typed."""
        self.decide(checked(entries, self.results), source)

    def store(self, rulings: Mapping[Key, Ruling], source: str) -> None:
        """Unchecked, and with nothing said."""
        self.record = self.record.plus(*self._decisions(rulings, source))

    def _decisions(self, rulings: Mapping[Key, Ruling], source: str) -> list[Decision]:
        """One for each ruling that changes anything. An empty one takes one back."""
        in_force, said, made = self.record.in_force, self.record.said_in(source), []
        in_workbook = source == history.ADJUSTMENTS
        for key, ruling in rulings.items():
            standing = in_force[key].ruling if key in in_force else Ruling("")
            # Deleting a line from the workbook does not undo a newer decision made elsewhere.
            binding = bool(ruling.value) or not in_workbook or standing == said.get(key)
            # A row may stand under a ruling on another copy of it, which this one must overrule.
            if ruling != standing or in_workbook or key.topic == "row":
                made.append(Decision(*key, *ruling, source, self.at, binding))
        return made

    def decide(self, rulings: Mapping[Key, Ruling], source: str) -> None:
        before, made = self.record.in_force, self._decisions(rulings, source)
        refuse_excess(made, self.assignment, record := self.record.plus(*made))
        self.record = record
        describe = self.results.describe
        self.reprint |= {each.subject for each in made if each.topic == "name"}
        if given := [describe(each.key) for each in made if each.value]:
            self.notes.append(say("decided", source=source, what=few(given)))
        undone = [e.key for e in made if e.binding and not e.value and e.key in before]
        if was := [say("was", what=describe(key), value=before[key].value) for key in undone]:
            self.notes.append(say("undone", source=source, what=few(was)))

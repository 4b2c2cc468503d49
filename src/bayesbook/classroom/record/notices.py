"""All that the instructor should know of the marks, for the terminal, the notes and the pages."""

import base64
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache

from bayesbook.classroom.record.assignment import TOTAL
from bayesbook.classroom.record.history import INHERITED, Key
from bayesbook.classroom.record.marking import Marks
from bayesbook.classroom.record.received import Received
from bayesbook.classroom.record.results import Results
from bayesbook.classroom.record.students import id_key
from bayesbook.classroom.text import plain_number
from bayesbook.messages import Message, few, say, shortened, wordings

_LISTED = 40


def _of_held(each: Received) -> Message:
    begins = base64.b32encode(bytes.fromhex(each.row.key)).decode()[:4]
    why = say("with_receipt", why=each.why, begins=begins) if begins else each.why
    return say("held", row=each.described, why=why)


def _of_cells(marks: Marks) -> Iterator[Message]:
    label = marks.matching.assignment.label
    listed: dict[str, list[Message | str]] = defaultdict(list)
    for name, cell in marks.cells.items():
        verdict = cell.judgement.verdict if cell.judgement else None
        if cell.by != "judge":
            listed[f"cells_{cell.by}"].append(label(name))
        elif cell.judgement and verdict == "unreadable":
            cause = "cause_formula" if cell.judgement.message else f"cause_{cell.judgement.reason}"
            why = say(cause if cause in wordings() else "cause_other")
            yield say("unreadable", item=label(name), typed=shortened(cell.typed), why=why)
        elif cell.judgement and cell.judgement.reason == "converted":
            yield say("converted", item=label(name), typed=shortened(cell.typed))
        elif verdict in ("blank", "carried"):
            listed[f"cells_{verdict}"].append(label(name))
        elif verdict is None and name in marks.unmarked:
            no_column = name in marks.answered.fields and marks.counted
            listed["cells_missing" if no_column else "cells_unmarked"].append(label(name))
    if marks.total_by_hand:
        listed["cells_hand"].append(label(TOTAL))
    if listed.pop("cells_kept", None):
        yield say("cells_kept")
    for key, names in listed.items():
        yield say(key, items=tuple(names))


def _of_student(marks: Marks) -> Iterator[Message]:
    counted, claimed = marks.counted, marks.matching.claimed.get(marks.id, [])
    if marks.decided("left"):
        yield say("left")
    elif marks.total is None and not (counted or marks.held or claimed):
        yield say("absent")
    if marks.decided("excused"):
        yield say("excused")
    if marks.waits:
        yield say("waits")
    if counted and counted[-1].row.key and marks.answered.student.id != marks.id:
        yield say("other_sheet", other=marks.answered.student.id)
    yield from map(_of_held, marks.held)
    yield from (say("claimed", row=each.described) for each in claimed)
    if counted[1:] and (count := len({e.row.reference for e in counted if not e.row.kept})) > 1:
        timed = all(each.times or each.row.kept for each in counted)
        yield say("by_time" if timed else "by_arrival", count=count)
    yield from (say("late", time=each.when, row=each.row.reference) for each in marks.late)
    if not (marks.waits or marks.keys) and (coded := [e.row for e in counted if e.row.key]):
        is_own = any(marks.matching.key_owners[row.key] == marks.id for row in coded)
        yield say("not_sealed" if is_own else "borrowed_key", rows=few(r.reference for r in coded))
    if marks.deadline and any(each.row.stamp and not each.times for each in counted):
        yield say("time_unknown")
    yield from _of_cells(marks)


@lru_cache(maxsize=1)
def class_notes(results: Results) -> dict[str, list[Message]]:
    return {marks.id: list(_of_student(marks)) for marks in results.marks}


def summary(results: Results) -> Message:
    if not results.totals:
        return say("none_marked", students=len(results.enrolled))
    mean, median = results.mean_and_median
    counts = {"marked": len(results.totals), "students": len(results.enrolled)}
    out_of = plain_number(results.out_of)
    said = say("marked", mean=f"{mean:.1f}", median=plain_number(median), out_of=out_of, **counts)
    partial = sum(bool(set(m.unmarked) - set(m.answered.fields)) for m in results.enrolled)
    return say("marked_in_part", said=said, count=partial) if partial else said


def notices(results: Results) -> Iterator[Message]:
    """The gravest come last, where a long list cannot scroll them away."""
    matching = results.matching
    whom: dict[Message, list[str]] = defaultdict(list)
    for student_id, said in class_notes(results).items():
        for note in said:
            if note.key not in ("held", "claimed", "cells_carried"):
                whom[note].append(student_id)
    for note, ids in whom.items():
        yield say("of_students", note=note, ids=few(ids, _LISTED))
    if matching.matched_loosely:
        pairs = (f"{typed} → {who}" for typed, who in matching.matched_loosely.items())
        yield say("matched_loosely", pairs=few(pairs))
    together = set(results.unconfirmed)
    held = [e for e in results.held if e not in together and not e.is_held_for("held_file")]
    for each in (*held, *results.unconfirmed):
        note = _of_held(each)
        yield say("under_roll", id=each.owner, note=note) if each.owner else note
    if results.unconfirmed:
        yield say("how_to_confirm", count=len(results.unconfirmed))
    if held or results.unconfirmed:
        yield say("how_to_settle")
    yield from class_wide(results)


def _given_out_of_another_weight(results: Results) -> list[Message]:
    """The marks by hand that are older than their item's weight, where it had one before."""
    decided, decisions = results.record.in_force, results.record.decisions
    weighed = Counter(each.item for each in decisions if each.topic == "weight")
    weighed.update(results.assignment.columns)
    return [
        say("of_roll", id=mark.subject, what=results.assignment.label(mark.item))
        for mark in decided.values()
        if mark.topic == "mark" and float(mark.value) and weighed[mark.item] > 1
        for weight in [decided.get(Key("weight", item=mark.item))]
        if weight and weight.at > mark.at
    ]


def class_wide(results: Results) -> Iterator[Message]:
    """What concerns no one student or row."""
    matching, assignment, record = results.matching, results.assignment, results.record
    if results.unweighed:
        yield say("unweighed", items=few(map(assignment.label, results.unweighed)))
    if above := [m.id for m in results.marks if (m.total or 0) > round(results.out_of, 6) + 1e-6]:
        yield say("above_full_marks", ids=few(above))
    if stale := _given_out_of_another_weight(results):
        yield say("reweighed", marks=few(stale))
    known = {each for row in record.rows for each in (row.reference, id_key(row.id))}
    known |= {file.reference for file in record.files}
    rulings = (each for each in record.in_force.values() if each.topic == "row")
    if unused := [d.subject for d in rulings if d.subject not in known and d.source != INHERITED]:
        yield say("unused_corrections", rows=few(unused))
    for file in record.counted_files:
        about = {"name": file.name, "file": file.reference}
        if row := results.undated.get(file.reference):
            yield say("undated", stamp=row.stamp, **about)
        if slipped := matching.doubted_columns.get(file.number):
            yield say("doubted_columns", items=few(map(assignment.label, slipped)), **about)
        if file.number in matching.doubted_files:
            yield say("doubted_file", **about)

"""Brings a folder of an earlier format forward, with the marks that it had."""

from collections.abc import Mapping
from dataclasses import replace

from bayesbook.classroom.assigning import LoadBank
from bayesbook.classroom.homework import Homework
from bayesbook.classroom.migration import format_1, format_2
from bayesbook.classroom.record.assignment import Sheet
from bayesbook.classroom.record.history import UPGRADE, Key, Ruling
from bayesbook.classroom.record.json_file import FORMAT
from bayesbook.messages import say


def upgrade(homework: Homework, files: Mapping[str, bytes], zone: str, bank: LoadBank) -> None:
    """A run that was cut short may have left the record newer than the assignment."""
    old = homework.assignment
    sheets = old.sheets
    if old.format == 1:
        sheets = [Sheet(s.student, tuple(map(bank().renewed, s.questions))) for s in sheets]
    heading = replace(old.heading, zone=zone) if old.format < FORMAT else old.heading
    homework.assignment = replace(old, sheets=sheets, heading=heading)
    if old.format == 1 and not homework.record.events:
        format_1.keep_marks(homework, files)
    if homework.record.format == 2:
        format_2.keep_guesses(homework.assignment, homework.record)
    # A written part with no full marks used to be out of the best mark given.
    marks = [each for each in homework.record.in_force.values() if each.topic == "mark"]
    for item in homework.results.unweighed:
        if given := [each.value for each in marks if each.item == item]:
            homework.store({Key("weight", item=item): Ruling(max(given, key=float))}, UPGRADE)
    homework.notes.append(say("migrated", format=FORMAT, zone=heading.zone))

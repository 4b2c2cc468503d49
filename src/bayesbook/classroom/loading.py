"""Opens an assignment's files."""

from collections.abc import Collection, Mapping
from datetime import datetime

from bayesbook.classroom.adjustments import apply_adjustments
from bayesbook.classroom.assigning import LoadBank
from bayesbook.classroom.homework import Homework
from bayesbook.classroom.marks_files import MARKS_CSV, MARKS_XLSX, refuse_edits
from bayesbook.classroom.migration import upgrade
from bayesbook.classroom.reading.grids import Upload
from bayesbook.classroom.record import assignment, history
from bayesbook.classroom.record.history import ADJUSTMENTS, Record
from bayesbook.classroom.record.json_file import ASSIGNMENT, FORMAT, RECORD
from bayesbook.messages import RefusalError

Files = Mapping[str, bytes]
"""An assignment's files, by their path within its folder."""


def open_homework(files: Files, name: str, now: datetime, zone: str, bank: LoadBank) -> Homework:
    """As it was last saved. Only an earlier format needs the `zone` or the `bank`."""
    if ASSIGNMENT not in files:
        raise RefusalError("not_an_assignment", file=name)
    stored = assignment.load(files[ASSIGNMENT])
    if RECORD not in files and stored.format > 1:
        raise RefusalError("record_missing", file=RECORD)
    record = history.load(files[RECORD]) if RECORD in files else Record()
    homework = Homework(stored, record, name, now)
    if min(stored.format, record.format) < FORMAT:
        upgrade(homework, files, zone, bank)
    return homework


def read_edits(
    homework: Homework, files: Files, *, discard: bool = False, untouched: Collection[str] = ()
) -> None:
    """Takes in the decisions typed since, and stops at an edited output unless told to `discard`.

    The `untouched` files are known to be as they were written, which saves reading them.
    """
    # A workbook that is as it was written has nothing to say, unless it was ever typed in.
    was_used = any(each.source == ADJUSTMENTS for each in homework.record.decisions)
    if ADJUSTMENTS in files and (was_used or ADJUSTMENTS not in untouched):
        apply_adjustments(homework, files[ADJUSTMENTS])
    if discard or not homework.record.snapshots:
        return
    for name in (MARKS_CSV, MARKS_XLSX):
        if name in files and name not in untouched:
            refuse_edits(Upload(name, files[name]), homework.results)

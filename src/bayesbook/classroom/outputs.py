"""Every file of an assignment's folder, and the one file that holds the same assignment."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from bayesbook.classroom.adjustments import adjustments_workbook
from bayesbook.classroom.homework import Homework
from bayesbook.classroom.loading import Files
from bayesbook.classroom.marks_files import MARKS_CSV, MARKS_XLSX, marks_file, marks_table
from bayesbook.classroom.reading.grids import Upload, opened_zip
from bayesbook.classroom.record import assignment as stored
from bayesbook.classroom.record import history
from bayesbook.classroom.record.history import ADJUSTMENTS, Snapshot, Withdrawal
from bayesbook.classroom.record.json_file import ASSIGNMENT, FORMAT, RECORD
from bayesbook.classroom.record.marking import Marks
from bayesbook.classroom.record.results import Results
from bayesbook.classroom.record.students import file_name
from bayesbook.classroom.writing import class_files, moodle, pages
from bayesbook.classroom.writing.renderer import Output, Renderer
from bayesbook.classroom.writing.response_sheet import RESPONSES, response_sheet, with_late_students
from bayesbook.classroom.writing.spreadsheets import KEY, key_file
from bayesbook.messages import RefusalError, say

MAX_UNPACKED_BYTES = 500_000_000


def record_files(homework: Homework) -> Iterator[Output]:
    """All else is derived from these two."""
    yield RECORD, history.dump(homework.record)
    yield ASSIGNMENT, stored.dump(homework.assignment)


def _response_sheet(homework: Homework, files: Files) -> Iterator[Output]:
    try:
        if RESPONSES not in files:
            yield RESPONSES, [response_sheet(homework.assignment)]
        elif longer := with_late_students(homework.assignment, files[RESPONSES]):
            homework.notes.append(say("new_rows", file=RESPONSES))
            yield RESPONSES, [longer]
    except RefusalError as error:
        homework.notes.append(say("no_new_rows", file=RESPONSES, why=error.message))


def _set_files(homework: Homework, files: Files, renderer: Renderer, own: bool) -> Iterator[Output]:
    """A page that was handed out stays as it is, unless its heading has changed."""
    assignment, results = homework.assignment, homework.results
    sheets = results.sheets
    yield from _response_sheet(homework, files)
    yield KEY, [key_file(sheets)]
    if assignment.columns:
        yield "moodle.xml", moodle.question_bank(assignment, homework.name)
        homework.notes += moodle.left_out(assignment)
    if not assignment.quiz:
        yield class_files.HOMEWORK, class_files.homework_file(assignment, renderer)
    for kind in ("worksheets", "solutions"):
        lost = {s.student.id for s in sheets if f"{kind}/{file_name(s.student.id)}" not in files}
        if own or assignment.quiz or len(lost) < len(sheets):
            yield from pages.sheets(kind, results, lost | homework.reprint, renderer)


def _feedback_due(results: Results, files: Files, asked_for: bool) -> Iterator[Marks]:
    """A student's own page is written when asked for, and from then on kept up to date."""
    record = results.record
    # Format 1 kept the answers nowhere but in these pages.
    upgraded = any(row.kept for row in record.rows) and Withdrawal not in map(type, record.events)
    decided = {each.subject for each in record.decisions}  # "" stands for the whole class.
    for marks in results.marks:
        as_it_was = upgraded and not marks.waits and all(each.row.kept for each in marks.counted)
        stale = not as_it_was or not decided.isdisjoint((marks.id, ""))
        if stale if f"feedback/{file_name(marks.id)}" in files else asked_for:
            yield marks


def folder_files(
    homework: Homework, files: Files, renderer: Renderer, *, setting: bool, own_pages: bool = False
) -> Iterator[Output]:
    """All that must be written, given the `files` that are there, after `assign` or `grade`."""
    results, record = homework.results, homework.record
    if setting or homework.reprint or homework.assignment.format == 1:
        yield from _set_files(homework, files, renderer, own_pages and setting)
    if ADJUSTMENTS not in files:
        yield ADJUSTMENTS, [adjustments_workbook(results)]
    if record.files or record.snapshots or not setting:
        if record.snapshots[-1:] != [table := marks_table(results)]:
            record = record.plus(Snapshot(table))
        yield from ((name, marks_file(name, results, table)) for name in (MARKS_CSV, MARKS_XLSX))
        yield from pages.reports(results, homework.title, renderer, references=True)
        if due := list(_feedback_due(results, files, own_pages)):
            yield from pages.feedback(results, due, renderer)
        if any(row.key for row in record.rows):
            yield class_files.FEEDBACK, class_files.feedback_file(results, renderer)
            yield "receipts.csv", [class_files.receipts(results)]
    yield RECORD, history.dump(record)
    if setting or homework.assignment.format < FORMAT:
        yield ASSIGNMENT, stored.dump(homework.assignment)


def pack(outputs: Iterable[Output]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, pieces in outputs:
            archive.writestr(name, b"".join(pieces))
    return content.getvalue()


def unpack(upload: Upload) -> dict[str, bytes]:
    """Opens the one file, or an assignment's folder that was zipped whole."""
    with opened_zip(upload, MAX_UNPACKED_BYTES, "not_an_assignment") as archive:
        paths = {PurePosixPath(e.filename): e for e in archive.infolist() if not e.is_dir()}
        (home,) = [path.parent for path in paths if path.name == ASSIGNMENT]
        inside = (path for path in paths if path.is_relative_to(home))
        return {str(path.relative_to(home)): archive.read(paths[path]) for path in inside}

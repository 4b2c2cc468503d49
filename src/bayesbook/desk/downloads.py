"""The files that the desk hands over: those that the commands write, one at a time."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from bayesbook.classroom.homework import Homework
from bayesbook.classroom.marks_files import marks_file, marks_table
from bayesbook.classroom.outputs import pack, record_files
from bayesbook.classroom.record.students import file_name
from bayesbook.classroom.writing import class_files, moodle, pages
from bayesbook.classroom.writing.renderer import Renderer
from bayesbook.classroom.writing.response_sheet import response_sheet
from bayesbook.classroom.writing.spreadsheets import key_file

_WORD = re.compile(r"[\w\u0980-\u09ff]+")


@dataclass(frozen=True)
class Renderers:
    whole: Renderer
    """With whole fonts, for a file that stands alone."""
    light: Renderer
    """With the device's own text font, for a class's worth of files."""


def _content(name: str, homework: Homework, renderers: Renderers) -> Iterable[bytes]:
    assignment, results, whole = homework.assignment, homework.results, renderers.whole
    match name:
        case "homework.html":
            return class_files.homework_file(assignment, whole)
        case "feedback.html":
            return class_files.feedback_file(results, whole)
        case "worksheets.html":
            return dict(pages.sheets("worksheets", results, set(), whole))[pages.ALL_WORKSHEETS]
        case "solutions.zip":
            everyone = {sheet.student.id for sheet in results.sheets}
            return [pack(pages.sheets("solutions", results, everyone, renderers.light))]
        case "feedback.zip":
            unsealed = [each for each in results.marks if not each.keys]
            return [pack(pages.feedback(results, unsealed, renderers.light))]
        case "report.html" | "review.html":
            return dict(pages.reports(results, homework.title, whole, references=False))[name]
        case "moodle.xml":
            homework.notes += moodle.left_out(assignment)
            return moodle.question_bank(assignment, homework.title)
        case "marks.csv" | "marks.xlsx":
            return marks_file(name, results, marks_table(results))
        case "key.csv":
            return [key_file(results.sheets)]
        case "responses.xlsx":
            return [response_sheet(assignment)]
    raise KeyError(name)


def slug(title: str) -> str:
    """The title as any disk and messaging app takes it for a file's name."""
    return "-".join(_WORD.findall(title))[:60] or "assignment"


def download(name: str, homework: Homework, renderers: Renderers) -> tuple[str, bytes]:
    """Named for its assignment. `save` is the one file that holds the whole assignment."""
    if name == "save":
        return f"{slug(homework.title)}.zip", pack(record_files(homework))
    return f"{slug(homework.title)}-{name}", b"".join(_content(name, homework, renderers))


def own_feedback(student_id: str, homework: Homework, renderer: Renderer) -> tuple[str, bytes]:
    own = [marks for marks in homework.results.marks if marks.id == student_id]
    ((_, page),) = pages.feedback(homework.results, own, renderer)
    return f"{slug(homework.title)}-{file_name(student_id)}", b"".join(page)

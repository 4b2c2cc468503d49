"""The commands for homework."""

import re
import sys
from collections.abc import Iterable
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

import click

from bayesbook.classroom import outputs
from bayesbook.classroom.assigning import Order, new_homework, own_question, set_homework, trial_of
from bayesbook.classroom.homework import Homework
from bayesbook.classroom.reading.roster import read_roster
from bayesbook.classroom.record.deciding import Entry
from bayesbook.classroom.record.notices import notices, summary
from bayesbook.classroom.times import DATE_ORDERS, shown
from bayesbook.classroom.writing.gradebook import Gradebook
from bayesbook.classroom.writing.pages import preview as preview_page
from bayesbook.cli.folder import keep_earlier, write_whole
from bayesbook.cli.progress_bar import progress
from bayesbook.cli.storage import Storage, bank, local_zone, renderer, upload, working_on
from bayesbook.errors import UserError
from bayesbook.locale.numerals import latin_digits
from bayesbook.messages import Message, in_words, say

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_PATH = click.Path(path_type=Path)

_sheet = click.option("--sheet", metavar="NAME", help="Read only this sheet of a workbook.")
_id_column = click.option(
    "--id-column", metavar="HEADING", help="The column of ids, where it cannot be told."
)
_pages = click.option("--pages", is_flag=True, help="Also write a page for each student.")


def _exercise_numbers(text: str) -> list[int]:
    known, numbers = bank().numbers, set[int]()
    for part in re.split(r"[,;\s]+", latin_digits(text).strip(",; ")):
        span = re.fullmatch(r"([0-9]{1,3})(?:[-–]([0-9]{1,3}))?", part)
        listed = range(int(span[1]), int(span[2] or span[1]) + 1) if span else range(0)
        if not listed or not set(listed) <= set(known):
            raise UserError(
                f"--exercises takes numbers from 1 to {max(known)}, such as 5,7,13 or 4-8, "
                f"not {part!r}"
            )
        numbers.update(listed)
    return sorted(numbers)


def _full_marks(texts: Iterable[str]) -> dict[int, str]:
    pairs = [re.fullmatch(r" *(\d{1,3}) *= *(\S+) *", p) for text in texts for p in text.split(",")]
    if not all(pairs):
        raise UserError("--marks takes each exercise and its full marks, such as 9=5,12=2.5")
    return {int(pair[1]): pair[2] for pair in pairs if pair}


def _ask_full_marks(homework: Homework) -> None:
    for item in homework.results.unweighed:
        marks = click.prompt(f"Full marks for {item}", type=click.FloatRange(0, 9999))
        homework.enter("--marks", Entry("weight", "", item, f"{marks:g}"))


def _tell(notes: Iterable[Message | str]) -> None:
    """In UTF-8, since a redirected stream's own encoding may have no Bengali."""
    lines = (in_words(note, "en") for note in notes)
    click.echo("\n".join(lines).encode(errors="surrogateescape"))


@click.command()
@click.argument("roster", type=_FILE, required=False)
@click.option("--exercises", metavar="LIST", help="Such as 5,7,13 or 4-8.")
@click.option("--question", type=_FILE, multiple=True, help="A question of your own, in Markdown.")
@click.option("--out", required=True, type=_PATH, metavar="DIR", help="The folder to write.")
@click.option("--count", type=int, metavar="N", help="Make a paper quiz in N versions.")
@click.option("--title", help="The course and homework, for the top of every sheet.")
@click.option("--due", metavar="TIME", help='The deadline: 2027-01-15, or "2027-01-15 17:00".')
@click.option(
    "--zone", help="The class's time zone, such as Asia/Dhaka. By default, this computer's."
)
@click.option(
    "--marks", metavar="LIST", multiple=True, help="Full marks of written parts: 9=5,12=3."
)
@click.option("--form", metavar="LINK", help="A pre-filled link to a form with one question.")
@click.option("--site", metavar="URL", help="The book's address, for phones that open no file.")
@_pages
@_sheet
@_id_column
def assign(
    roster: Path | None,
    exercises: str | None,
    question: tuple[Path, ...],
    out: Path,
    count: int | None,
    title: str | None,
    due: str | None,
    zone: str | None,
    marks: tuple[str, ...],
    form: str | None,
    site: str | None,
    pages: bool,
    sheet: str | None,
    id_column: str | None,
) -> None:
    """Set homework with different numbers for each student.

    ROSTER is a CSV or xlsx file of rolls and names. Run again to add late students, correct a
    name or move the deadline: nobody's numbers change.
    """
    with working_on(out):
        storage, now = Storage(out), datetime.now()
        earlier = None if storage.is_empty() else storage.open()
        due_before = earlier.assignment.heading.due if earlier else None
        order = Order(
            read_roster(upload(roster, sheet, id_column)) if roster else None,
            count,
            _exercise_numbers(exercises) if exercises is not None else [],
            tuple(own_question(upload(path)) for path in question),
            title,
            due,
            form,
            site,
            zone=local_zone() if zone is None and not earlier else zone,
            full_marks=_full_marks(marks),
            past_due=True,
        )
        homework = earlier or new_homework(order, storage.name, now)
        set_homework(homework, order, bank(), progress)
        heading, asking = homework.assignment.heading, sys.stdin.isatty()
        if heading.due and heading.due < now and heading.due != due_before:
            if asking:
                click.confirm(say("past_deadline", due=shown(heading.due)).text("en"), abort=True)
            else:
                homework.notes.append(say("past_deadline_kept", due=shown(heading.due)))
        if asking:
            _ask_full_marks(homework)
        if unweighed := homework.results.unweighed:
            homework.notes.append(say("unweighed", items=", ".join(unweighed)))
        notes = storage.save(homework, setting=True, pages=pages)
    if heading.due:
        notes.append(f"Due {shown(heading.due)}, in the zone {heading.zone}.")
    if not homework.assignment.quiz:
        notes.append(f"Send the class {storage.folder / 'homework.html'}.")
    printable = storage.folder / "worksheets" / "_all.html"
    paper = f"On paper, print {printable}." if printable.exists() else "For paper, add --pages."
    _tell([*homework.notes, *notes, f"{paper} Keep all else to yourself."])


@click.command()
@click.argument("folder", metavar="DIR", type=_PATH)
@click.argument("files", metavar="[FILE]...", type=_FILE, nargs=-1)
@click.option("--add", is_flag=True, help="FILE counts as well as an earlier file of its name.")
@click.option(
    "--replace",
    metavar="[OLD]",
    is_flag=False,
    flag_value="",
    help="FILE takes the place of OLD, by default the earlier file of its name.",
)
@click.option(
    "--confirm-names", is_flag=True, help="Accept every name that differs from the roster's."
)
@click.option("--dates", type=click.Choice(DATE_ORDERS), help="How to read 2/1/2027.")
@click.option("--discard-edits", is_flag=True, help="Write over an edited marks.csv or marks.xlsx.")
@click.option("--withdraw", metavar="OLD", multiple=True, help="Stop counting this earlier file.")
@click.option(
    "--solutions/--no-solutions",
    default=None,
    help="Put each student's worked solutions into feedback.html, from now on.",
)
@_pages
@_sheet
@_id_column
def grade(
    folder: Path,
    files: tuple[Path, ...],
    add: bool,
    replace: str | None,
    confirm_names: bool,
    dates: str | None,
    discard_edits: bool,
    withdraw: tuple[str, ...],
    solutions: bool | None,
    pages: bool,
    sheet: str | None,
    id_column: str | None,
) -> None:
    """Add responses to the homework in DIR, and write marks, feedback and reports.

    A FILE is a form's export, DIR/responses.xlsx filled in, or a text with students' codes. Files
    given earlier still count. With no FILE, the marks are derived again, as after you edit
    DIR/adjustments.xlsx. OLD is an earlier file's name, or its reference such as F2.
    """
    if replace and not files and Path(replace).is_file():
        files, replace = (Path(replace),), ""
    if replace is not None and (add or len(files) != 1):
        raise UserError(
            "--replace goes with exactly one FILE, the corrected copy, and without --add"
        )
    with working_on(folder):
        storage = Storage(folder)
        homework = storage.open(discard_edits=discard_edits)
        for name in withdraw:
            homework.withdraw(homework.file_named(Path(name).name))
        replaced = homework.file_named(Path(replace).name) if replace else None
        mode = "add" if add else "" if replace is None else "replace"
        for path in files:
            homework.add(upload(path, sheet, id_column), replaced, mode, dates or "")
        if dates:
            undated = homework.results.undated
            homework.enter("--dates", *(Entry("dates", file, "", dates) for file in undated))
        if confirm_names:
            homework.confirm_names("--confirm-names")
        if solutions is not None:
            homework.enter("--solutions", Entry("release", "", "", "yes" * solutions))
        results = homework.results
        notes = storage.save(homework, setting=False, pages=pages)
    own_pages = "feedback/, " * (storage.folder / "feedback").exists()
    written = (
        f"Wrote marks.csv, marks.xlsx, {own_pages}report.html and review.html in {storage.folder}."
    )
    if not own_pages and any(m.total is not None and not m.keys for m in results.marks):
        written += " For a feedback page for each student, add --pages."
    if any(marks.keys for marks in results.marks):
        written += " Send the class feedback.html."
    _tell([*homework.notes, *notes, written, summary(results), *notices(results)])


def _weights(text: str, count: int) -> list[str]:
    parts = re.split(r"[,;\s]+", latin_digits(text).strip())
    if len(parts) != count or not all(re.fullmatch(r"\d{1,4}(\.\d+)?", part) for part in parts):
        raise UserError(f"--weights takes {count} numbers, one for each DIR, such as 10,10,20")
    return parts


@click.command()
@click.argument("folders", metavar="DIR...", type=_PATH, nargs=-1, required=True)
@click.option("--out", required=True, type=_PATH, metavar="FILE", help="Such as term.xlsx.")
@click.option("--weights", metavar="LIST", help="What each counts for. By default, its full marks.")
@click.option(
    "--best", type=click.IntRange(0), metavar="N", help="Count each student's best N; 0 for all."
)
def gradebook(folders: tuple[Path, ...], out: Path, weights: str | None, best: int | None) -> None:
    """Merge assignments into one workbook, and a CSV of the same name for an LMS.

    Each assignment keeps the weight and the best N that you give, for the next time and the desk.
    """
    if out.suffix.lower() not in (".xlsx", ".csv"):
        raise UserError(f"--out takes a name that ends in .xlsx or .csv, not {out.name}")
    if best and best > len(folders):
        raise UserError(f"--best {best} is more than the {len(folders)} assignments given")
    if (out.parent / "assignment.json").exists():
        raise UserError(f"{out} lies in an assignment's folder: put the gradebook outside it")
    with ExitStack() as locks:
        for path in {path.resolve() for path in (out, *folders)}:
            locks.enter_context(working_on(path))
        storages = [Storage(folder) for folder in folders]
        homeworks = [storage.open() for storage in storages]
        before = [homework.record for homework in homeworks]
        if weights is not None:
            for homework, weight in zip(homeworks, _weights(weights, len(folders)), strict=True):
                homework.enter("--weights", Entry("term_weight", "", "", weight))
        if best is not None:
            for homework in homeworks:
                homework.enter("--best", Entry("best", "", "", str(best or "")))
        book = Gradebook(homeworks)
        contents = {
            out.with_suffix(".xlsx"): book.workbook(),
            out.with_suffix(".csv"): book.lms_file(),
        }
        notes = [note for path, content in contents.items() for note in keep_earlier(path, content)]
        for path, content in contents.items():
            write_whole(path, [content])
        for storage, homework, record in zip(storages, homeworks, before, strict=True):
            if homework.record is not record:
                notes += storage.save(homework, setting=False, pages=False)
    worth = ", ".join(f"{n} {w:g}" for n, w in zip(book.names, book.weights, strict=True))
    counted = f"Each student's best {book.best} count." if book.best else "All count."
    weighed = f"Weights: {worth or 'none'}. {counted}"
    _tell([*book.notes, *notes, weighed, f"Wrote {' and '.join(map(str, contents))}."])


@click.command()
@click.argument("folder", metavar="DIR", type=_PATH)
@click.option("--out", required=True, type=_PATH, metavar="FILE", help="Such as hw1.zip.")
def pack(folder: Path, out: Path) -> None:
    """Save the assignment in DIR as one file, which the desk and these commands open."""
    with working_on(folder):
        content = outputs.pack(outputs.record_files(Storage(folder).open()))
        notes = keep_earlier(out, content)
        write_whole(out, [content])
    _tell([*notes, f"Wrote {out}. It holds the key and every answer: keep it to yourself."])


@click.command()
@click.argument("question", type=_FILE)
def preview(question: Path) -> None:
    """Check a question of your own, and write three variants with their answers beside it."""
    trial = trial_of(*own_question(upload(question)), bank())
    out = question.with_suffix(".preview.html")
    write_whole(out, preview_page(trial, renderer()))
    _tell([f"The question passes the checks. Open {out} to read it."])

"""The pages that stand alone: worksheets, solutions, each student's feedback, and the reports."""

from collections.abc import Iterator, Sequence, Set

from bayesbook.classroom.record.assignment import Assignment, Sheet
from bayesbook.classroom.record.marking import Marks
from bayesbook.classroom.record.notices import notices, summary
from bayesbook.classroom.record.results import Results
from bayesbook.classroom.record.students import file_name
from bayesbook.classroom.writing.renderer import TITLES, Output, Renderer, varied

# No student's file name begins with an underscore.
ALL_WORKSHEETS = "worksheets/_all.html"


def _wording(sheet: Sheet) -> str:
    return "\n".join(f"{question.statement}\n{question.solution}" for question in sheet.questions)


def sheets(kind: str, results: Results, due: Set[str], renderer: Renderer) -> Iterator[Output]:
    """The page of each sheet whose id is `due`, and all the worksheets in one, for printing."""
    assignment, every = results.assignment, results.sheets

    def body(sheet: Sheet) -> str:
        return renderer.render(f"{kind}.html", assignment=assignment, sheet=sheet)

    title = assignment.heading.title or TITLES[kind]
    names = [f"{sheet.student.id} {sheet.student.name}" for sheet in every]
    page = renderer.pages_like(map(body, varied(every, _wording)), names)
    for sheet in renderer.progress([s for s in every if s.student.id in due], f"task_{kind}"):
        roll = sheet.student.id
        yield f"{kind}/{file_name(roll)}", page(f"{title}: {roll}", [body(sheet)])
    if kind == "worksheets":
        yield ALL_WORKSHEETS, page(title, map(body, every))


def preview(assignment: Assignment, renderer: Renderer) -> Iterator[bytes]:
    """Each sheet with its answers and solution, for the author of a question to read over."""
    bodies = [
        renderer.render("solutions.html", assignment=assignment, sheet=sheet, with_mistakes=True)
        for sheet in assignment.sheets
    ]
    return renderer.pages_like(bodies)(assignment.questions[0].title, bodies)


def feedback(results: Results, students: Sequence[Marks], renderer: Renderer) -> Iterator[Output]:
    bodies = {m.id: renderer.render("feedback.html", results=results, marks=m) for m in students}
    texts = [f"{m.id} {m.student.name} {m.decided('comment')}" for m in students]
    texts += [cell.typed for marks in students for cell in marks.cells.values()]
    page = renderer.pages_like(varied(bodies.values(), str), texts)
    for roll in renderer.progress(list(bodies), "task_feedback"):
        yield f"feedback/{file_name(roll)}", page(f"{TITLES['feedback']}: {roll}", [bodies[roll]])


def reports(results: Results, name: str, renderer: Renderer, references: bool) -> Iterator[Output]:
    """`report.html` names nobody, so that it can be shown. `review.html` is the instructor's.

    `references` are how `adjustments.xlsx` names rows and files, which the desk has no use for.
    """
    said = [note.text("bn") for note in (summary(results), *notices(results))]
    context = {"results": results, "name": name, "said": said, "references": references}
    bodies = {kind: renderer.render(f"{kind}.html", **context) for kind in ("report", "review")}
    page = renderer.pages_like(bodies.values())
    return ((f"{kind}.html", page(TITLES[kind], [body])) for kind, body in bodies.items())

"""The desk's screens, as HTML that the page lays over what it shows."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from jinja2 import ChoiceLoader, PackageLoader
from markupsafe import Markup

from bayesbook.classroom.homework import Homework
from bayesbook.classroom.record.assignment import written
from bayesbook.classroom.record.history import ACCEPT, REJECT
from bayesbook.classroom.record.notices import class_notes, class_wide, summary
from bayesbook.classroom.writing.class_files import receipt
from bayesbook.classroom.writing.gradebook import Gradebook
from bayesbook.classroom.writing.renderer import Renderer, templates
from bayesbook.desk.draft import USUAL_VERSIONS, Draft
from bayesbook.desk.messages import phrase
from bayesbook.desk.question_form import QuestionForm
from bayesbook.desk.store import Label
from bayesbook.messages import RefusalError, in_words

ExerciseList = dict[str, list[dict[str, Any]]]
"""By group, as `publish/desk_archive.py` writes them."""

_LOADERS = [PackageLoader("bayesbook.desk"), PackageLoader("bayesbook.classroom.writing")]
_TEMPLATES = templates(str).overlay(loader=ChoiceLoader(_LOADERS))
_TEMPLATES.filters |= {"said": partial(in_words, language="bn"), "receipt": receipt}
_TEMPLATES.globals |= {"phrase": phrase, "accept": ACCEPT, "reject": REJECT}
STYLES = Markup(_TEMPLATES.get_template("desk.css").render())


def _render(name: str, **context: object) -> Markup:
    return Markup(_TEMPLATES.get_template(f"desk_{name}.html").render(context))


def page(body: Markup, labels: Sequence[Label], at: str, *, can_undelete: bool) -> str:
    return _render(
        "page", styles=STYLES, body=body, labels=labels, at=at, can_undelete=can_undelete
    )


def new(draft: Draft, zone: str, shown: str, exercises: ExerciseList, renderer: Renderer) -> Markup:
    """`shown` is the number of the exercise whose text is open."""
    try:
        roster, fault = draft.whole_roster(), None
    except RefusalError as error:
        roster, fault = None, error.message
    form = QuestionForm(draft.question_form)
    return _render(
        "new",
        draft=draft,
        roster=roster,
        fault=fault,
        exercises=exercises,
        shown=shown,
        zone=zone,
        usual_versions=USUAL_VERSIONS,
        form=form,
        preview=_preview(form, renderer) if form.is_begun else "",
    )


def _preview(form: QuestionForm, renderer: Renderer) -> Markup:
    try:
        html = _render("question_preview", form=form)
    except RefusalError as error:
        return Markup('<p class="desk-alert">{}</p>').format(error.message.text("bn"))
    # The site's own maths fonts hold only the signs that the book uses.
    return Markup("<style>{}</style>{}").format(Markup(renderer.styles_for(html)), html)


def homework(homework: Homework, student: str = "", part: str = "homework") -> Markup:
    """`student` is the one whose details are open. `part` may name one section to show alone."""
    results = homework.results
    items = map(written, homework.assignment.questions)
    return _render(
        part,
        homework=homework,
        assignment=homework.assignment,
        results=results,
        summary=summary(results),
        notes=class_notes(results),
        warnings=list(class_wide(results)),
        parts=[name for name in items if name in results.worth],
        opened=next((marks for marks in results.marks if marks.id == student), None),
    )


def term(labels: Sequence[Label], homeworks: dict[str, Homework]) -> Markup:
    try:
        book, fault = Gradebook(homeworks.values()), None
    except RefusalError as error:
        book, fault = None, error.message
    ids = {each.assignment.tag: id_ for id_, each in homeworks.items()}
    return _render("term", labels=labels, homeworks=homeworks, ids=ids, book=book, fault=fault)

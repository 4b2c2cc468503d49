"""`{progress}`: the reader's tally, with export, import and clear.

A page with `{answers}` gets one at its end unless it places one itself.
"""

import json
from collections import defaultdict
from pathlib import PurePosixPath
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.docutils import SphinxDirective

from bayesbook.paths import BUILT
from bayesbook.publish.files import read, write
from bayesbook.questions.model import Question
from bayesbook.sphinxext.building.content import book_of
from bayesbook.sphinxext.practice.answers import PendingAnswers, attempt_key, self_check_keys
from bayesbook.sphinxext.practice.fragments import Fragments, fill_in
from bayesbook.sphinxext.practice.quickchecks import quick_checks_by_page
from bayesbook.sphinxext.text.markup import ShowsExercises, raw_html

# Whoever finished these by their self-checks alone has finished them still.
_RELEASED_WITHOUT_FIELDS = (9, 10, 11, 30)


class PendingProgress(ShowsExercises):
    """Stands in until every page's quick checks are known."""


class Progress(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        return [PendingProgress()]


def _add_panel(app: Sphinx, doctree: nodes.document) -> None:
    if doctree.next_node(PendingAnswers) is not None and doctree.next_node(PendingProgress) is None:
        doctree += PendingProgress()


def _tile(question: Question, fragments: Fragments) -> dict[str, Any]:
    key = attempt_key(question)
    parts = {
        "key": key,
        "fields": [field.name for field in question.fields],
        "optional": question.number in _RELEASED_WITHOUT_FIELDS,
        "choices": self_check_keys(question),
    }
    return {"number": question.number, "href": fragments.href(key), "parts": parts}


def _panel(pending: nodes.Element, fragments: Fragments) -> nodes.Element:
    bank, by_page = fragments.bank, quick_checks_by_page(fragments.app.env)
    html = fragments.templates.get_template("progress.html").render(
        exercises=[_tile(bank.published(number), fragments) for number in bank.numbers],
        quick_checks=sorted(key for keys in by_page.values() for key in keys),
    )
    return raw_html(html)


def _write_menu_script(app: Sphinx, env: BuildEnvironment) -> None:
    """`web/src/inline/done.ts`, with each page's questions as the keys that must be right."""
    pages: dict[str, list[list[str]]] = defaultdict(list)
    for page, keys in quick_checks_by_page(env).items():
        pages[PurePosixPath(page).name] += [[key] for key in keys]
    bank, labels = book_of(app).exercises, env.domaindata["std"]["anonlabels"]
    for question in map(bank.published, bank.numbers):
        if (key := attempt_key(question)) in labels:
            needed = () if question.number in _RELEASED_WITHOUT_FIELDS else question.fields
            fields = [f"{key}/{field.name}" for field in needed]
            pages[PurePosixPath(labels[key][0]).name].append(fields + self_check_keys(question))
    script = read(BUILT / "inline" / "done.js")
    path = app.outdir / "_static" / "done.js"
    path.parent.mkdir(parents=True, exist_ok=True)
    write(path, script.replace("QUESTIONS", json.dumps(pages, separators=(",", ":"))))


def setup(app: Sphinx) -> None:
    app.add_directive("progress", Progress)
    app.connect("doctree-read", _add_panel)
    app.connect("env-updated", _write_menu_script)
    fill_in(app, PendingProgress, _panel)

"""`{answers} N`: exercise N's fields, hints, self-checks, checklist and practice variants."""

import json
from collections.abc import Sequence
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from bayesbook.locale import catalogue
from bayesbook.publish.postprocess import postprocess
from bayesbook.questions.model import Choice, Question
from bayesbook.sphinxext.building.content import book_of
from bayesbook.sphinxext.practice.choices import OptionNodes, checksum, choice
from bayesbook.sphinxext.practice.fragments import Fragments, fill_in
from bayesbook.sphinxext.text.markup import raw_html, tag


class PendingAnswers(nodes.General, nodes.Element):
    """Stands in until every page's labels are known."""


class Answers(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        if self.arguments[0] not in map(str, book_of(self.env.app).exercises.numbers):
            raise self.error(f"there is no exercise {self.arguments[0]}")
        node = PendingAnswers(number=int(self.arguments[0]))
        self.set_source_info(node)
        return [node]


def attempt_key(question: Question) -> str:
    """The name that progress on a published exercise is stored under."""
    return f"ex-{question.number}"


def self_check_keys(question: Question) -> list[str]:
    return [f"{attempt_key(question)}/{place + 1}" for place in range(len(question.self_checks))]


def _self_check(key: str, check: Choice, fragments: Fragments) -> nodes.Element:
    options = [
        OptionNodes(
            option.text,
            [raw_html(str(fragments.inline(option.text)))],
            option.right,
            [raw_html(str(fragments.block(option.explanation)))],
        )
        for option in check.options
    ]
    node = choice(key, [raw_html(str(fragments.block(check.prompt)))], options)
    title = catalogue("answers")["choices"]["self_check"]
    node.insert(0, tag("p", nodes.Text(title), classes="choice-title"))
    node["html"]["data-choice"] = key
    return node


def practice_path(key: str) -> str:
    return f"_static/practice/{key}.js"


def write_attempts(app: Sphinx, path: str, pages: Sequence[str]) -> None:
    """Writes questions' HTML as a classic script, which loads from disk too."""
    polished = [postprocess(str(page)) for page in pages]
    script = (
        "window.bayesbookPractice = window.bayesbookPractice || {};\n"
        f'bayesbookPractice["{path}"] = {json.dumps(polished, ensure_ascii=False)};\n'
    )
    (app.outdir / path).parent.mkdir(parents=True, exist_ok=True)
    (app.outdir / path).write_text(script, encoding="utf-8")


def _write_practice(app: Sphinx, variants: Sequence[Question], macros: Any) -> str:
    # Keyed by the statement, so that a stored answer never meets other numbers.
    pages = [
        macros.variant(f"{attempt_key(each)}-{checksum(each.statement)}", each, n, len(variants))
        for n, each in enumerate(variants, start=1)
    ]
    path = practice_path(attempt_key(variants[0]))
    write_attempts(app, path, pages)
    return path


def _answers(pending: nodes.Element, fragments: Fragments) -> nodes.Element:
    bank, number = fragments.bank, pending["number"]
    question = bank.published(number)
    key = attempt_key(question)
    macros = fragments.macros("answers.html")
    checks = zip(self_check_keys(question), question.self_checks, strict=True)
    attempt = tag(
        "div",
        raw_html(str(macros.fields(key, question) + macros.working(key, question))),
        raw_html(str(macros.hints(question))),
        *(_self_check(name, check, fragments) for name, check in checks),
        raw_html(str(macros.checklist(question))),
        data_attempt=key,
    )
    node = tag("div", attempt, classes="answers", data_module="answers", data_eager="reading")
    if bank.about(number).practised:
        node["html"]["data-practice"] = _write_practice(
            fragments.app, bank.practice(number), macros
        )
        node += raw_html(str(macros.practice_buttons()))
    return node


def setup(app: Sphinx) -> None:
    app.add_directive("answers", Answers)
    fill_in(app, PendingAnswers, _answers)

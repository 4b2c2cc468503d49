"""`{formula-sheet}`, `{my-mistakes}` and `{mock-paper} FILE`: the parts of the revision page."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from bayesbook.locale import catalogue
from bayesbook.locale.numerals import bengali_digits
from bayesbook.paths import BUILT
from bayesbook.questions.model import Question
from bayesbook.questions.symbolic import field_from_yaml
from bayesbook.sphinxext.building.content import book_of
from bayesbook.sphinxext.practice.answers import (
    attempt_key,
    practice_path,
    self_check_keys,
    write_attempts,
)
from bayesbook.sphinxext.practice.choices import anchor
from bayesbook.sphinxext.practice.fragments import Fragments, fill_in
from bayesbook.sphinxext.practice.quickchecks import quick_checks_by_page
from bayesbook.sphinxext.text.markup import ShowsExercises, raw_html, tag

_WRITTEN = practice_path("paper")
Record = dict[str, Any]


class PendingMistakes(ShowsExercises):
    """Stands in until every page's labels and quick checks are known."""


class PendingPaper(ShowsExercises):
    """Stands in until every page's labels are known."""


class FormulaSheet(SphinxDirective):
    """A note on the sheet and its print button. It also brings the page's own styles."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        sheet = BUILT / "revision.css"
        self.env.note_dependency(str(sheet))
        styles = raw_html(f"<style>{sheet.read_text(encoding='utf-8')}</style>")
        label = catalogue("revision")["sheet"]["print"]
        button = f'<p class="needs-js"><button type="button" onclick="print()">{label}</button></p>'
        note = self.parse_content_to_nodes()
        return [tag("div", styles, *note, raw_html(button), classes="sheet-note")]


class MyMistakes(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        return [PendingMistakes()]


class MockPaper(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        _, path = self.env.relfn2path(self.arguments[0])
        self.env.note_dependency(path)
        source = Path(path).read_text(encoding="utf-8")
        plan = yaml.safe_load(book_of(self.env.app).fill_page(source))
        for section in plan["sections"]:
            for key, question in section.get("questions", {}).items():
                points = sum(len(part["points"]) for part in question["parts"])
                if points != section["marks"]:
                    raise self.error(f"{key} has {points} points for {section['marks']} marks")
        return [PendingPaper(plan=plan)]


def _macros(fragments: Fragments) -> Any:
    return fragments.macros("revision.html", text=catalogue("revision"))


def _json(data: Record) -> str:
    # Unescaped, so that the fonts are cut to these words too.
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _exercise(number: int, fragments: Fragments) -> Record:
    question, about = fragments.bank.published(number), fragments.bank.about(number)
    key = attempt_key(question)
    name = catalogue("revision")["mistakes"]["exercise"].format(number=bengali_digits(number))
    return {
        "key": key,
        "title": f"{name} · {fragments.inline(question.title)}",
        "href": fragments.href(key),
        "lesson": fragments.href(about.section),
        "fields": [field.name for field in question.fields],
        "mistakes": {each.key: fragments.inline(each.name) for each in question.mistakes},
        "script": practice_path(key) if about.practised else None,
    }


def _checks(exercises: list[Record], fragments: Fragments) -> Iterator[Record]:
    words, app, bank = catalogue("answers")["choices"], fragments.app, fragments.bank

    def of_place(keys: list[str], page: str, place: str, kind: str) -> Iterator[Record]:
        for count, key in enumerate(keys, start=1):
            title = f"{place} · {words[kind]} {bengali_digits(count)}"
            yield {"key": key, "title": title, "href": f"{page}#{anchor(key)}"}

    for page, keys in quick_checks_by_page(app.env).items():
        address = app.builder.get_relative_uri(fragments.docname, page)
        yield from of_place(keys, address, app.env.titles[page].astext(), "quick_check")
    for number, each in zip(bank.numbers, exercises, strict=True):
        keys = self_check_keys(bank.published(number))
        yield from of_place(keys, each["href"].partition("#")[0], each["title"], "self_check")


def _mistakes(pending: nodes.Element, fragments: Fragments) -> nodes.Element:
    exercises = [_exercise(number, fragments) for number in fragments.bank.numbers]
    listing = {"exercises": exercises, "checks": list(_checks(exercises, fragments))}
    return raw_html(str(_macros(fragments).mistakes(_json(listing), exercises[0]["href"])))


def _is_for_pen_and_paper(question: Question) -> bool:
    """It has steps to follow through, and sends nobody to a computer."""
    return len(question.fields) > 1 and not question.starter and "`" not in question.statement


def _key_formulas(key: str, written: Record) -> Question:
    """A field for each point of a written question that has a `formula`."""
    points = (point for part in written["parts"] for point in part["points"])
    fields = (
        field_from_yaml(p["name"], p["label"], yaml.safe_dump(p["formula"], sort_keys=False), key)
        for p in points
        if isinstance(p, dict)
    )
    return Question(0, "", 0, "", (), "", tuple(fields))


def _pool(section: Record, fragments: Fragments) -> Iterator[tuple[Record, str]]:
    """What a section may ask, each with its HTML unless a practice script holds that."""
    bank, macros = fragments.bank, _macros(fragments)
    for key, own in section.get("questions", {}).items():
        html = macros.written(key, own, _key_formulas(key, own), fragments.href(own["section"]))
        yield {"key": key, "topic": key, "script": _WRITTEN}, html
    for number in bank.numbers:
        question, about = bank.published(number), bank.about(number)
        key = attempt_key(question)
        source = {"key": key, "topic": about.group}
        if about.group in section.get("proofs", ()) and question.is_written:
            yield source | {"script": _WRITTEN}, macros.proof(key, question, section["formulas"])
        elif "working" in section and about.practised and _is_for_pen_and_paper(question):
            yield source | {"script": practice_path(key)}, ""


def _paper(pending: nodes.Element, fragments: Fragments) -> nodes.Element:
    sections, written = [], []
    for section in pending["plan"]["sections"]:
        pool = list(_pool(section, fragments))
        written += [html for _, html in pool if html]
        terms = {name: section.get(name, 0) for name in ("title", "count", "marks", "working")}
        sections.append(terms | {"pool": [source for source, _ in pool]})
    write_attempts(fragments.app, _WRITTEN, written)
    plan = {"minutes": pending["plan"]["minutes"], "sections": sections}
    return raw_html(str(_macros(fragments).paper(_json(plan))))


def setup(app: Sphinx) -> None:
    app.add_directive("formula-sheet", FormulaSheet)
    app.add_directive("my-mistakes", MyMistakes)
    app.add_directive("mock-paper", MockPaper)
    fill_in(app, PendingMistakes, _mistakes)
    fill_in(app, PendingPaper, _paper)

"""Runs the checks of `bayesbook.proof` on the finished site, and reports what they find."""

from collections.abc import Iterable, Iterator
from dataclasses import astuple
from pathlib import Path

from bayesbook.proof import checks, pasted_results
from bayesbook.proof.faults import Fault, Findings
from bayesbook.proof.models import Models
from bayesbook.proof.published import LAB, published_values
from bayesbook.proof.tex_comments import first_model
from bayesbook.publish.site import Site
from bayesbook.questions.bank import Bank
from bayesbook.questions.model import Question

# Each holds every exercise that varies. The tests check more.
HOMEWORK_SHEETS = 8
_REDRAW = "missing or out of date: run `python figs_4-10_C.py` to redraw it"


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from _strings(part)


def check_questions(questions: Iterable[tuple[str, Question]], models: Models) -> Findings:
    """Each question comes with words that say which variant it is."""
    found = Findings()
    for kind, question in questions:
        place, model = f"exercise {question.number}, {kind}", first_model(question.solution)
        for text in _strings(astuple(question)):
            found += checks.check_text(place, text, models, model)
    return found


def practice_questions(bank: Bank) -> Iterator[tuple[str, Question]]:
    for number in bank.numbers:
        for place, question in enumerate(bank.practice(number), start=1):
            yield f"practice variant {place}", question


def homework_questions(bank: Bank, sheets: range) -> Iterator[tuple[str, Question]]:
    varying = [number for number in bank.numbers if bank.about(number).varies]
    for seed in (f"proof-{count}" for count in sheets):
        yield from ((f"homework with seed {seed}", each) for each in bank.sheet(varying, seed))


def models_of_exercises(bank: Bank) -> dict[int, str]:
    return {number: first_model(bank.published(number).solution) for number in bank.numbers}


def _typed_decimals(site: Site, path: Path) -> list[Fault]:
    name = path.relative_to(site.root) if path.is_relative_to(site.root) else path
    return pasted_results.check_source(name.as_posix(), path.read_text(encoding="utf-8"))


def prove(site: Site) -> None:
    book, published = site.book, published_values(site.root)
    pages = checks.check_site(site.folder, site.pages, published, book.lab.page)
    bank, models = book.exercises, Models.from_book(site.root)
    of_exercises = models_of_exercises(bank)
    for page in site.pages:
        pages += checks.check_page_formulas(site.folder, page, models, of_exercises)
    homework = homework_questions(bank, range(HOMEWORK_SHEETS))
    parts = {
        "pages": pages,
        "practice variants": check_questions(practice_questions(bank), models),
        f"{HOMEWORK_SHEETS} homework sheets": check_questions(homework, models),
    }
    sources = [*(site.root / f"{page}.md" for page in site.pages), *book.text_files]
    faults = [
        *(fault for path in sources for fault in _typed_decimals(site, path)),
        *(Fault(path, _REDRAW) for path in book.stale_figures()),
        *checks.check_answers(book.published_answers(), published),
        *(fault for found in parts.values() for fault in found.faults),
    ]
    for fault in dict.fromkeys(faults):
        site.report.fault(str(fault))
    for part, found in parts.items():
        site.report.note(f"formulas on {part}: {found.tally}")
        for pair in dict.fromkeys(found.unchecked):
            site.report.note(f"  not checked: {pair}")
    if not faults:
        in_lab = sum(name.startswith(f"{LAB}.") for name in published)
        site.report.note(f"lab: all {in_lab} published values match")
        site.report.note(f"all {len(published)} published values match, read back from the site")

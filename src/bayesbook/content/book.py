"""Hands this chapter to the build. `_config.yml` names `open_book`."""

from functools import partial
from pathlib import Path

from bayesbook.content import examples, explorers, figures
from bayesbook.content.exercises import read_bank
from bayesbook.content.exercises.pages import exercises_on, solutions_on
from bayesbook.content.glossary import GLOSSARY, read_glossary
from bayesbook.content.lab import read_lab
from bayesbook.content.published_answers import published_answers
from bayesbook.desk.pictures import desk_picture
from bayesbook.paths import EXERCISES, sources
from bayesbook.proof.published import read_published
from bayesbook.publish.book import Book
from bayesbook.render import templating
from bayesbook.render.charts import Chart

# These lay out the exercises, the glossary or a tool, so their Jinja may do more than print.
_TEMPLATES = (
    "chapters/07-*",
    "_solutions/*",
    "chapters/calculator",
    "chapters/glossary",
    "chapters/instructors",
)


def _emblem() -> Chart:
    chart = Chart("θ", 0, 1, y_ticks=[])
    for part in ("prior", "likelihood", "posterior"):
        chart.curve(getattr(examples.fig1, part).pdf, part, part)
    return chart


def _stale_figures(root: Path) -> list[str]:
    return [f"{figures.ASSETS}/{name}" for name in figures.stale(root / figures.ASSETS)]


def open_book(root: Path) -> Book:
    lab, glossary, bank = read_lab(root), read_glossary(root), read_bank()
    quoted = {"lab": lab.variables, "published": read_published(root)}
    names = {name: getattr(examples, name) for name in examples.__all__} | {
        **quoted,
        "glossary": glossary,
        "bank": bank,
        "explorer_link": partial(explorers.link_to, root, lab),
        "desk_picture": partial(desk_picture, bank),
        "exercises_on": exercises_on,
        "solutions_on": solutions_on,
    }

    return Book(
        fill_page=partial(templating.fill, on_site=True, **names),
        templates=_TEMPLATES,
        quoted=quoted,
        exercises=bank,
        glossary=glossary,
        lab=lab,
        explorers={name: partial(explorers.setup_of, name, lab) for name in explorers.folders()},
        stale_figures=partial(_stale_figures, root),
        published_answers=partial(published_answers, bank),
        text_files=[root / GLOSSARY, *sources(root / EXERCISES, "*/*.md")],
        emblem=_emblem,
    )

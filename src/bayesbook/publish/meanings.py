"""Writes the glossary for `web/src/entries/terms.ts`: once for the book, and not in each page."""

from bayesbook.publish.files import as_script, write
from bayesbook.publish.site import Site


def write_meanings(site: Site) -> None:
    meanings = {term.english: [term.bengali, term.meaning] for term in site.book.glossary}
    write(site.folder / "_static" / "meanings.js", as_script("bookMeanings", meanings))

"""Writes the search index: the text of every section, and the glossary's names for each idea."""

import re
from collections import Counter

from bayesbook.publish.files import as_script, read, write
from bayesbook.publish.site import Site
from bayesbook.render.sections import Section, read_sections

_WORD = r"[A-Za-z\u0980-\u09e3]+"
_LETTERS = 26


def _code(place: int) -> str:
    """A number in base 26, written in capitals but for its last digit."""
    rest, digit = divmod(place, _LETTERS)
    return (_code(rest).upper() if rest else "") + chr(ord("a") + digit)


def pack(texts: list[str]) -> tuple[list[str], list[str]]:
    """The words, and the texts with each word as its place among them; `unpack.ts` reads both.

    Gzip looks back only 32 kB, a few pages of Bengali, and so would spell a word out many times.
    """
    counts = Counter(word for text in texts for word in re.findall(_WORD, text))
    ranks = {word: rank for rank, (word, _) in enumerate(counts.most_common())}
    # Common words get short codes. Within one length, like words stand together for gzip's sake.
    words = sorted(ranks, key=lambda word: (len(_code(ranks[word])), word))
    codes = {word: _code(place) for place, word in enumerate(words)}
    word_and_gap = re.compile(f"({_WORD})(?: (?={_WORD}))?")
    return words, [word_and_gap.sub(lambda found: codes[found[1]], text) for text in texts]


def _outline(sections: list[Section]) -> list[tuple[str, int]]:
    places = {section.anchor: place for place, section in enumerate(sections)}
    return [(section.anchor, places.get(section.parent, -1)) for section in sections]


def write_index(site: Site) -> None:
    pages = {
        f"{page}.html": list(read_sections(read(site.path(page))))[::-1] for page in site.pages
    }
    sections = [section for page in pages.values() for section in page]
    ideas = [
        {"names": [term.english, term.bengali, *term.spellings], "anchor": term.section}
        for term in site.book.glossary
    ]
    words, packed = pack([each.title for each in sections] + [each.text for each in sections])
    parts = {
        "pages": {name: _outline(page) for name, page in pages.items()},
        "ideas": ideas,
        "words": " ".join(words),
        "titles": packed[: len(sections)],
        "texts": packed[len(sections) :],
    }
    write(site.folder / "_static" / "search-index.js", as_script("bookIndex", parts))

"""Cuts a font down to the glyphs that some text needs, conjuncts included."""

import io
import logging
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

import uharfbuzz as hb
from fontTools.merge import Merger
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

from bayesbook.paths import BUILT

# fontTools remarks on the dates in KaTeX's fonts.
logging.getLogger("fontTools").setLevel(logging.ERROR)

_SYLLABLE = re.compile(r".(?:[\u09cd\u200c\u200d]+.|[\u0981-\u0983\u09bc-\u09cc\u09d7])*")
_MARK_TO_BASE = 4
_COPYRIGHT_AND_LICENCE = (0, 14)
# A fifth of the usual grid: a quarter fewer bytes, and no point moves by more than 0.0025 em.
UNITS_PER_EM = 200
# Browsers leave these off unless a stylesheet asks.
_UNUSED_FEATURES = (b"frac", b"numr", b"dnom")
_UNUSED_TABLES = (b"STAT", b"MATH", b"BASE", b"vhea", b"vmtx")


@dataclass(frozen=True)
class Cut:
    """What to keep of one font in `built/fonts`."""

    source: str
    characters: str
    glyphs: tuple[int, ...] = ()
    """If given, only these of the glyphs that the characters can combine into."""
    carriers: tuple[int, ...] = ()
    """If given, only these of the glyphs can carry a mark such as ু or the reph."""
    scale: float = 1


def saved(font: TTFont, flavor: str | None) -> bytes:
    font.flavor = flavor
    font.recalcTimestamp = font.recalcBBoxes = False
    output = io.BytesIO()
    font.save(output)
    return output.getvalue()


def source_file(source: str) -> Path:
    return BUILT / "fonts" / f"{source}.ttf"


@cache
def _face(source: str) -> hb.Face:
    return hb.Face(source_file(source).read_bytes())


@cache
def coverage(source: str) -> frozenset[str]:
    return frozenset(map(chr, _face(source).unicodes))


def text_buffer(text: str) -> hb.Buffer:
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    return buffer


def _shape(font: hb.Font, word: str, *, trace: bool = False) -> set[int]:
    """With `trace`, also the glyphs that are only steps on the way to a conjunct."""
    buffer = text_buffer(word)
    glyphs: set[int] = set()

    def note(message: str) -> bool:
        if message.startswith(("start table GSUB", "end lookup")):
            glyphs.update([info.codepoint for info in buffer.glyph_infos])
        return True

    if trace:
        buffer.set_message_func(note)
    hb.shape(font, buffer)
    return glyphs.union(info.codepoint for info in buffer.glyph_infos)


def glyphs_for(source: str, words: Iterable[str]) -> tuple[int, ...]:
    font = hb.Font(_face(source))
    glyphs: set[int] = set()
    known: set[str] = set()
    for word in sorted(words, key=lambda word: (-len(word), word)):
        syllables = set(_SYLLABLE.findall(word))
        # Tracing is slow, and most words bring nothing new.
        if not (syllables <= known and _shape(font, word) <= glyphs):
            glyphs |= _shape(font, word, trace=True)
            known |= syllables
    return tuple(sorted(glyphs))


def carriers_in(source: str, words: Iterable[str]) -> tuple[int, ...]:
    """The plain letters, and each conjunct that has a mark in some word."""
    face = _face(source)
    font = hb.Font(face)
    found = {font.get_nominal_glyph(code) for code in face.unicodes}
    for word in words:
        hb.shape(font, buffer := text_buffer(word))
        glyphs = [info.codepoint for info in buffer.glyph_infos]
        found.update(
            glyph
            for glyph, after in pairwise(glyphs)
            if face.get_layout_glyph_class(after) == hb.OTLayoutGlyphClass.MARK
        )
    return tuple(sorted(found))


def _keep_carriers(font: TTFont, names: set[str]) -> None:
    """Every glyph has a place for every kind of mark, and these are a tenth of the font."""
    for lookup in font["GPOS"].table.LookupList.Lookup:
        for table in lookup.SubTable if lookup.LookupType == _MARK_TO_BASE else ():
            records = zip(table.BaseCoverage.glyphs, table.BaseArray.BaseRecord, strict=True)
            kept = {name: record for name, record in records if name in names}
            table.BaseCoverage.glyphs, table.BaseArray.BaseRecord = [*kept], [*kept.values()]


def _subset(cut: Cut, units: int) -> TTFont:
    plan = hb.SubsetInput()
    plan.unicode_set.update(map(ord, cut.characters))
    plan.glyph_set.update(cut.glyphs)
    plan.name_id_set.update(_COPYRIGHT_AND_LICENCE)
    plan.drop_table_tag_set.update(int.from_bytes(tag) for tag in _UNUSED_TABLES)
    plan.layout_feature_tag_set.difference_update(hb.Set(map(int.from_bytes, _UNUSED_FEATURES)))
    plan.flags = hb.SubsetFlags.NO_HINTING
    if cut.glyphs:
        plan.flags |= hb.SubsetFlags.NO_LAYOUT_CLOSURE
    planned = hb.SubsetPlan(_face(cut.source), plan)
    font = TTFont(io.BytesIO(planned.execute().blob.data))
    if cut.carriers:
        places = dict(planned.old_to_new_glyph_mapping.items())
        _keep_carriers(font, {font.getGlyphName(places[g]) for g in cut.carriers if g in places})
    if (scaled := round(units * cut.scale)) != font["head"].unitsPerEm:
        scale_upem(font, scaled)
    font["head"].unitsPerEm = units
    return font


def merged(cuts: Sequence[Cut], units: int) -> TTFont:
    """One font from all the cuts: a browser shapes mixed scripts faster without falling back."""
    parts = [_subset(cut, units) for cut in cuts]
    font = parts[0]
    if len(parts) > 1:
        font = Merger().merge([io.BytesIO(saved(part, None)) for part in parts])
    # The same text must give the same bytes, or every build would be a new edition.
    font["head"].created = font["head"].modified = parts[0]["head"].created
    return TTFont(io.BytesIO(saved(font, None)))


@lru_cache(maxsize=256)
def woff2(cuts: Sequence[Cut]) -> bytes:
    return saved(merged(cuts, UNITS_PER_EM), "woff2")

"""Which fonts some HTML needs, and the CSS that declares them."""

import base64
import html as markup
import re
import string
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from bayesbook.paths import BUILT
from bayesbook.render.subsetting import Cut, carriers_in, coverage, glyphs_for, woff2

TEXT_FAMILY = "Book Serif"
FONT_STACK = f'"{TEXT_FAMILY}", KaTeX_Main, KaTeX_AMS, serif'
"""For prose. KaTeX's fonts supply signs such as ∝ and ★."""

BENGALI_WORD = re.compile(r"[\u0964\u0965\u0980-\u09ff\u200c\u200d]+")

# Browsers and scripts write these without their being in any page: list numbers, read-outs.
ALWAYS = f"{string.digits} .,-−+%()\u00a0০১২৩৪৫৬৭৮৯"

# At full size, Noto Serif looks larger than the Bengali and the formulas around it.
_LATIN_SCALE = 0.94

# The tags and classes by which KaTeX's stylesheet chooses a font other than Main-Regular.
MATHS_FONTS = {
    "Math-Italic": ("<var", "mathnormal"),
    "Math-BoldItalic": ("boldsymbol",),
    "Main-Bold": ("mathbf", "textbf"),
    "Main-Italic": ("mathit", "textit"),
    "AMS-Regular": ("amsrm", "mathbb", "textbb"),
    "Caligraphic-Regular": ("mathcal",),
    "Fraktur-Regular": ("mathfrak", "textfrak"),
    "SansSerif-Regular": ("mathsf", "textsf"),
    "Script-Regular": ("mathscr", "textscr"),
    "Typewriter-Regular": ("mathtt", "texttt"),
    "Size1-Regular": ("small-op", "delimsizing size1", "delim-size1"),
    "Size2-Regular": ("large-op", "delimsizing size2"),
    "Size3-Regular": ("delimsizing size3",),
    "Size4-Regular": ("delimsizing size4", "delim-size4"),
}
_FONT_OF_CLASS = {name: font for font, names in MATHS_FONTS.items() for name in names}
# The only patterns over HTML: formulas also lie in scripts' strings, where no parser sees them.
_UPRIGHT_TOKEN = re.compile(r"<(?:mo|mn|mtext|mi(?= |>[^<]{2}))\b[^<>]*>([^<]+)")
_STYLED_SYMBOL = re.compile(rf"({'|'.join(_FONT_OF_CLASS)})\b[^<>]*>(?:<span>)?([^<]+)")


@dataclass(frozen=True)
class Face:
    name: str
    family: str
    cuts: tuple[Cut, ...]
    weight: int = 400
    style: str = "normal"
    bold: tuple[Cut, ...] = ()
    """The same glyphs in bold, for the variable font that `compacting` makes."""

    def content(self) -> bytes:
        return woff2(self.cuts)

    def rule(self, url: str, extra: str = "") -> str:
        weights = f"{self.weight} 700" if self.bold else self.weight
        return (
            f'@font-face{{font-family:"{self.family}";font-weight:{weights};'
            f"font-style:{self.style};font-display:swap;src:url({url});{extra}}}"
        )


TYPED = Face("typed", "Book Typed", ())
"""The whole Bengali font, for what a reader types: a cut one would lack their conjuncts."""


def whole(source: str) -> bytes:
    return (BUILT / "fonts" / f"{source}.woff2").read_bytes()


def bengali_source(weight: int) -> str:
    return f"noto-serif-bengali-bengali-{weight}-normal"


def _text_sources(weight: int) -> list[str]:
    others = ("latin", "greek", "math", "latin-ext")
    return [bengali_source(weight), *(f"noto-serif-{part}-{weight}-normal" for part in others)]


def _text_cuts(text: str, weight: int, *, bengali: bool = True) -> Iterator[Cut]:
    wanted = set(text)
    for source in _text_sources(weight)[0 if bengali else 1 :]:
        found = wanted & coverage(source)
        characters = "".join(sorted(found))
        if found and source == bengali_source(weight):
            yield Cut(source, characters, glyphs_for(source, set(BENGALI_WORD.findall(text))))
        elif found:
            yield Cut(source, characters, scale=_LATIN_SCALE)
        wanted -= found


def text_face(text: str, weight: int, *, bengali: bool = True) -> Face:
    """Bengali, Latin and Greek in one font."""
    cuts = _text_cuts(text + ALWAYS, weight, bengali=bengali)
    return Face(f"text-{weight}", TEXT_FAMILY, tuple(cuts), weight)


def whole_rule(face: Face, source: str, extra: str = "") -> str:
    """Declares `face` with the whole of a font inside the rule."""
    return face.rule(data_url(whole(source)), extra)


def whole_text(weight: int) -> str:
    face, scale = Face("", TEXT_FAMILY, (), weight), f"size-adjust:{_LATIN_SCALE:.0%}"
    others = (whole_rule(face, source, scale) for source in reversed(_text_sources(weight)[1:]))
    return "".join(others) + whole_bengali(weight)


def whole_bengali(weight: int) -> str:
    """A rule that gives the text's family every conjunct. It must follow the family's others."""
    letters = "unicode-range:U+964-965,U+980-9FF,U+200C-200D,U+25CC"
    return whole_rule(Face("", TEXT_FAMILY, (), weight), bengali_source(weight), letters)


def variable_text_face(name: str, text: str) -> Face:
    """Regular and bold in one font, which places marks only as the words of `text` do."""
    words = set(BENGALI_WORD.findall(text))
    regular = [
        replace(cut, carriers=carriers_in(cut.source, words)) if cut.glyphs else cut
        for cut in _text_cuts(text, 400)
    ]
    in_bold = dict(zip(_text_sources(400), _text_sources(700), strict=True))
    bold = tuple(replace(cut, source=in_bold[cut.source]) for cut in regular)
    return Face(name, TEXT_FAMILY, tuple(regular), bold=bold)


def maths_characters(html: str) -> dict[str, set[str]]:
    """For each of KaTeX's fonts that the HTML uses, the characters that it may be asked for."""
    used: dict[str, set[str]] = defaultdict(set)
    for style, symbols in _STYLED_SYMBOL.findall(html):
        used[_FONT_OF_CLASS[style]].update(markup.unescape(symbols))
    characters = set(markup.unescape(html))
    signs = characters.difference(*map(coverage, _text_sources(400)))
    main = coverage("KaTeX_Main-Regular")
    # A formula's MathML tells which letters it sets upright, but spells some signs differently.
    upright = set(markup.unescape("".join(_UPRIGHT_TOKEN.findall(html)))) | set(ALWAYS + "^~/|")
    used["Main-Regular"] = signs | upright if "katex-html" in html else signs
    used["AMS-Regular"] |= signs - main
    covered = {font: found & coverage(f"KaTeX_{font}") for font, found in used.items() if found}
    return {font: found for font, found in sorted(covered.items()) if found}


def maths_face(font: str, characters: str) -> Face:
    family, _, variant = font.partition("-")
    return Face(
        font,
        f"KaTeX_{family}",
        (Cut(f"KaTeX_{font}", characters),),
        700 if "Bold" in variant else 400,
        "italic" if "Italic" in variant else "normal",
    )


def maths_faces(html: str) -> Iterator[Face]:
    for font, characters in maths_characters(html).items():
        yield maths_face(font, "".join(sorted(characters)))


def faces_for(html: str) -> list[Face]:
    text = markup.unescape(html)
    return [text_face(text, 400), text_face(text, 700), *maths_faces(html)]


def whole_maths(font: str) -> str:
    return whole_rule(maths_face(font, ""), f"KaTeX_{font}")


def katex_css() -> str:
    """KaTeX's stylesheet, without its @font-face rules."""
    return (BUILT / "katex.css").read_text(encoding="utf-8")


def data_url(font: bytes) -> str:
    return f"data:font/woff2;base64,{base64.b64encode(font).decode()}"


def embedded(faces: Iterable[Face]) -> str:
    return "".join(face.rule(data_url(face.content())) for face in faces)

"""Writes the site's fonts: one set for the whole book, so that a reader fetches it once."""

import re
import shutil
import string
from pathlib import Path

from lxml import html as lxml_html

from bayesbook.paths import PACKAGE, sources
from bayesbook.publish.desk_files import is_for_desk
from bayesbook.publish.files import book_files, read, version
from bayesbook.render import compacting, fonts, outlines, subsetting

_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
NOT_ON_THE_SITE = ("classroom", "desk", "messages")
"""Catalogues for pages that bring fonts of their own, or use the whole one."""
_TEXT = "text"
# Without the digits, so that typing a number fetches nothing.
_BENGALI_LETTERS = "unicode-range:U+980-9E5,U+9F0-9FE,U+200C-200D,U+25CC"


def _prose(html: str) -> str:
    """The text that is not set in the fonts for formulas or code."""
    page = lxml_html.document_fromstring(html)
    for other in page.xpath("//head | //script | //pre | //code | //span[@class='katex']"):
        other.drop_tree()
    return str(page.text_content())


def _faces(site: Path) -> dict[fonts.Face, str]:
    """For the pages, and for whatever a script may put into them, each with its range if any."""
    files = [p for p in book_files(site) if not is_for_desk(p.relative_to(site).as_posix())]
    catalogues = [p for p in sources(PACKAGE, "locale/*") if p.stem not in NOT_ON_THE_SITE]
    pages = [read(path) for path in files if path.suffix == ".html"]
    scripts = (read(path) for path in (*files, *catalogues) if path.suffix in (".js", ".json"))
    unescaped = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), "\n".join(scripts))
    everything = "\n".join([*pages, unescaped])
    words = {*fonts.BENGALI_WORD.findall(everything)}
    common = " ".join([*map(_prose, pages), *words, fonts.ALWAYS, string.ascii_letters, "\u200b"])
    text = fonts.variable_text_face(_TEXT, common)
    faces = dict.fromkeys((text, *fonts.maths_faces(everything)), "")
    # Most of these are signs that a script can read, and shows only if a reader types them.
    others = set(everything).difference(*(cut.characters for cut in text.cuts))
    signs = fonts.variable_text_face("signs", "".join(others))
    if codes := [f"U+{ord(sign):X}" for cut in signs.cuts for sign in cut.characters]:
        faces[signs] = f"unicode-range:{','.join(codes)}"
    return faces


def _compacted(face: fonts.Face, cache: Path) -> bytes:
    files = [subsetting.source_file(cut.source) for cut in (*face.cuts, *face.bold)]
    code = [Path(str(module.__file__)) for module in (subsetting, compacting, outlines)]
    recipe = ascii(face).encode() + b"".join(path.read_bytes() for path in (*files, *code))
    path = cache / f"{face.name}-{version(recipe)}.woff2"
    if not path.exists():
        cache.mkdir(parents=True, exist_ok=True)
        for old in cache.glob(f"{face.name}-*"):
            old.unlink()
        weights = {face.weight: face.cuts} | ({700: face.bold} if face.bold else {})
        path.write_bytes(compacting.compact_woff2(weights))
    return path.read_bytes()


def write_fonts(site: Path, cache: Path) -> str:
    """Fills `_static/fonts`, and gives the @font-face rules for a stylesheet in `_static`."""
    folder = site / "_static" / "fonts"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)

    def publish(face: fonts.Face, content: bytes, extra: str = "") -> str:
        (folder / f"{face.name}.woff2").write_bytes(content)
        return face.rule(f"fonts/{face.name}.woff2?v={version(content)}", extra)

    rules = [publish(face, _compacted(face, cache), extra) for face, extra in _faces(site).items()]
    rules.append(publish(fonts.TYPED, fonts.whole(fonts.bengali_source(400)), _BENGALI_LETTERS))
    return "".join(rules)


def uncut_fonts() -> str:
    """The rules for a draft, in which any save may bring a new letter."""
    typed = fonts.whole_rule(fonts.TYPED, fonts.bengali_source(400), _BENGALI_LETTERS)
    maths = map(fonts.whole_maths, ("Main-Regular", *fonts.MATHS_FONTS))
    return "".join([*map(fonts.whole_text, (400, 700)), *maths, typed])


def fonts_of_page(html: str) -> dict[str, str]:
    """The files under `_static` that set a page, each with the CSS `font` that selects it."""
    text = fonts.Face(_TEXT, fonts.TEXT_FAMILY, ())
    # The large ones first, as a browser may have only six requests open.
    maths = sorted(fonts.maths_faces(html), key=lambda face: -len(face.cuts[0].characters))
    return {
        f"fonts/{face.name}.woff2": f"{face.style} {face.weight} 1em {face.family}"
        for face in (text, *maths)
    }

"""Packs what the desk runs: this package's classroom, and the pure-Python libraries under it."""

import importlib.metadata
import io
import json
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

from bayesbook.paths import BUILT, EXERCISES, PACKAGE, sources
from bayesbook.publish.desk_files import FOLDER, PYTHON
from bayesbook.publish.pyodide import own_runtime
from bayesbook.publish.site import Site
from bayesbook.questions.bank import Bank
from bayesbook.render import fonts
from bayesbook.render.markdown import to_inline_html, without_links

EXAMPLE = PACKAGE / "desk" / "question.md"
_AT_START = ("jinja2", "markupsafe")
_LATER = ("et-xmlfile", "markdown-it-py", "mdit-py-plugins", "mdurl", "openpyxl", "pyyaml")
_PARTS = ("classroom", "content", "desk", "locale", "proof", "questions", "render", "stats")
_SOURCES = (".py", ".md", ".yml", ".json", ".html", ".css")
_SCRIPTS = (
    "host/judge.js",
    "host/maths.js",
    "host/sealing.js",
    "inline/class-file.js",
    "site/formulas.js",
)


def _whole_fonts() -> bytes:
    """Style rules, each with the signs in a page's HTML that call for it."""
    text = ""
    for weight in (400, 700):
        face = fonts.Face("", fonts.TEXT_FAMILY, (), weight)
        text += fonts.whole_rule(face, f"noto-serif-latin-{weight}-normal")
        text += fonts.whole_bengali(weight)
    rules = [
        {"css": f":root{{--font-text:{fonts.FONT_STACK}}}", "signs": [""], "text": False},
        {"css": text, "signs": [""], "text": True},
        {"css": fonts.katex_css(), "signs": ["katex"], "text": False},
    ]
    for font, classes in {"Main-Regular": ("katex",), **fonts.MATHS_FONTS}.items():
        rules.append({"css": fonts.whole_maths(font), "signs": classes, "text": False})
    return json.dumps(rules).encode()


def exercise_list(bank: Bank) -> dict[str, list[dict[str, Any]]]:
    """The exercises as plain data, by group. The bank needs SciPy, and listing them should not."""

    def entry(number: int) -> dict[str, Any]:
        about, question = bank.about(number), bank.published(number)
        return {
            "number": number,
            "title_html": to_inline_html(without_links(question.title)),
            "level": question.level,
            "statement": question.statement,
            "starter": question.starter,
            "boxes": len(question.fields),
            "is_written": question.is_written,
            "tool": about.tool,
            "varies": about.varies,
        }

    return {group.title: list(map(entry, group.numbers)) for group in bank.groups}


def _zipped(files: Iterable[tuple[str, bytes]], compression: int) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in sorted(files):
            # A fixed date, so that the same code gives the same archive.
            archive.writestr(zipfile.ZipInfo(name), data, compression)
    return content.getvalue()


def _library(name: str, suffixes: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    for file in importlib.metadata.files(name) or ():
        is_licence = file.name.upper().startswith(("LICEN", "AUTHORS"))
        is_code = file.suffix in suffixes and not file.parts[0].endswith(".dist-info")
        if (is_code or is_licence) and ".." not in file.parts:
            yield file.as_posix(), file.read_binary()


def _contents(site: Site) -> Iterator[tuple[str, bytes]]:
    root = site.root
    own = sources(PACKAGE, "*.py") + [p for part in _PARTS for p in sources(PACKAGE / part, "**/*")]
    for path in [*(p for p in own if p.suffix in _SOURCES), *(BUILT / name for name in _SCRIPTS)]:
        yield path.relative_to(PACKAGE.parent).as_posix(), path.read_bytes()
    yield "bayesbook/built/standalone.json", _whole_fonts()
    yield "bayesbook/built/exercises.json", json.dumps(exercise_list(site.book.exercises)).encode()
    exercises = (path for path in sources(root / EXERCISES, "**/*") if path.suffix in _SOURCES)
    for path in (*sources(root, "_assets/*.png"), *exercises):
        yield f"bayesbook/book/{path.relative_to(root).as_posix()}", path.read_bytes()
    for name in _AT_START:
        yield from _library(name, (".py",))
    # Python reads these from the zip when it needs them, so that no start has to unpack them.
    later = [file for name in _LATER for file in _library(name, (".py",))]
    yield "libraries.zip", _zipped([*later, *_library("tzdata", (".py", ""))], zipfile.ZIP_STORED)


def write_desk_files(site: Site) -> None:
    content = _zipped(_contents(site), zipfile.ZIP_DEFLATED)
    folder = site.folder / FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    (site.folder / PYTHON).write_bytes(content)
    (folder / EXAMPLE.name).write_bytes(EXAMPLE.read_bytes())
    about = {"size": len(content), "ownRuntime": bool(own_runtime())}
    (folder / "about.json").write_text(json.dumps(about), encoding="utf-8")

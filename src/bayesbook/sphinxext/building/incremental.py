"""Which pages a later build reads again. Sphinx by itself watches only their own text."""

import hashlib
import os
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from bayesbook.paths import BUILT, EXERCISES, PACKAGE, sources
from bayesbook.proof.published import PUBLISHED
from bayesbook.publish import pyodide
from bayesbook.sphinxext.building.content import book_of
from bayesbook.sphinxext.building.strict import report_of
from bayesbook.sphinxext.text.markup import ShowsExercises

# No page's HTML depends on these, and the whole-site steps read them anew at every build.
_NO_PAGE_USES = {BUILT / "site", BUILT / "fonts", BUILT / "theme.css", PACKAGE / "cli"}


def _stamp(app: Sphinx) -> Path:
    return app.doctreedir / "last-good-build"


def _fingerprint(app: Sphinx) -> str:
    """Covers what every page draws on. If it changes, all of them are read again."""
    digest = hashlib.sha256()
    for path in [*sources(PACKAGE, "**/*.*"), app.srcdir / PUBLISHED]:
        unused = path.suffix == ".pyc" or {path, path.parent} & _NO_PAGE_USES
        if path.is_file() and not unused:
            digest.update(path.read_bytes())
    book = book_of(app)
    exercises = (book.exercises.groups, sources(app.srcdir / EXERCISES, "*/*.*"))
    own_runtime = bool(pyodide.own_runtime())
    inputs = (book.lab.cells, book.glossary, exercises, own_runtime, sorted(app.env.found_docs))
    digest.update(ascii(inputs).encode())
    return digest.hexdigest()


def _outdated(app: Sphinx, env: BuildEnvironment, *_changes: set[str]) -> set[str]:
    stamp = _stamp(app)
    fingerprint, *pages = (stamp.read_text(encoding="utf-8") if stamp.exists() else "").split("\n")
    # Only `conclude` puts it back, so a build that fails or is interrupted is redone whole.
    stamp.unlink(missing_ok=True)
    return set(pages) if fingerprint == _fingerprint(app) else set(env.found_docs)


def _forget_first(app: Sphinx, env: BuildEnvironment, pages: list[str]) -> None:
    """Or a label moved to a page that is read earlier would clash with its own old place."""
    for page in pages:
        env.get_domain("std").clear_doc(page)
        env.get_domain("math").clear_doc(page)


def _start_page(app: Sphinx, docname: str, source: list[str]) -> None:
    book_of(app).exercises.consulted.clear()


def _depend_on_exercises(app: Sphinx, doctree: nodes.document) -> None:
    bank = book_of(app).exercises
    shows_all = doctree.next_node(ShowsExercises) is not None
    for number in bank.numbers if shows_all else bank.consulted:
        for path in sources(app.srcdir / EXERCISES, f"{number:02}-*/*.*"):
            app.env.note_dependency(str(path))


def conclude(app: Sphinx) -> None:
    """Notes, after the fingerprint, the pages that the next build reads even if unchanged."""
    faults = report_of(app).messages
    if app.config.bayesbook_draft:
        text = "\n".join(faults).replace(os.sep, "/")
        again = [page for page in app.env.found_docs if page in text]
    elif faults:
        app.statuscode = 1
        return
    else:
        again = [book_of(app).lab.page]
    _stamp(app).write_text("\n".join([_fingerprint(app), *again]), encoding="utf-8")


def setup(app: Sphinx) -> None:
    app.add_config_value("bayesbook_draft", False, "env")
    app.connect("env-get-outdated", _outdated)
    app.connect("env-before-read-docs", _forget_first)
    app.connect("source-read", _start_page, priority=100)
    app.connect("doctree-read", _depend_on_exercises, priority=900)

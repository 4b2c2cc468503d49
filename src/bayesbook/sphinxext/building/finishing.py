"""Runs the whole-site steps of `publish/steps.py` once Sphinx has written the pages."""

from pathlib import Path

from sphinx.application import Sphinx

from bayesbook.publish import assets
from bayesbook.publish.site import Site
from bayesbook.publish.steps import STEPS
from bayesbook.sphinxext.building import incremental, strict
from bayesbook.sphinxext.building.content import book_of
from bayesbook.sphinxext.frame.outline import in_printed_order, outline
from bayesbook.sphinxext.frame.sharing import book_address
from bayesbook.sphinxext.frame.theme import OWN_PAGES, uses_our_theme

_BUILD_INFO = ".buildinfo"


def _move_build_info(source: Path, target: Path) -> None:
    """Sphinx needs it to notice a changed setting, but it is no part of the site."""
    if (source / _BUILD_INFO).exists():
        target.mkdir(parents=True, exist_ok=True)
        Path(source, _BUILD_INFO).replace(target / _BUILD_INFO)


def _start(app: Sphinx) -> None:
    _move_build_info(app.doctreedir, app.outdir)


def site_of(app: Sphinx) -> Site:
    front, pages = app.config.root_doc, in_printed_order(outline(app.env))
    return Site(
        folder=Path(app.outdir),
        root=Path(app.srcdir),
        cache=Path(app.doctreedir),
        book=book_of(app),
        title=app.env.titles[front].astext(),
        address=book_address(app.config),
        pages=[front, *(page.name for page in pages)],
        sections=[page.name for page in pages if page.number],
        own_pages=OWN_PAGES,
        report=strict.report_of(app),
        is_draft=app.config.bayesbook_draft,
    )


def _finish(app: Sphinx, error: Exception | None) -> None:
    if error is not None:
        return
    if uses_our_theme(app):
        _move_build_info(app.outdir, app.doctreedir)
        if app.config.bayesbook_draft:
            return  # `draft_process.py` chooses among the steps.
        site = site_of(app)
        for step in STEPS:
            step(site)
    else:
        assets.copy_scripts(app.outdir)
    incremental.conclude(app)


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _start)
    app.connect("build-finished", _finish)

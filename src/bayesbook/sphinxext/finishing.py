"""Finishes the site once Sphinx and the other modules have written their files."""

from sphinx.application import Sphinx

from bayesbook.site import assets


def _copy_scripts(app: Sphinx, error: Exception | None) -> None:
    assets.copy_scripts(app.outdir)


def _finish(app: Sphinx, error: Exception | None) -> None:
    if error is not None or app.config.html_theme != "bayesbook":
        return
    assets.write_stylesheet(app.outdir, app.doctreedir / "fonts")
    assets.link_pages(app.outdir)


def setup(app: Sphinx) -> None:
    app.connect("build-finished", _copy_scripts, priority=100)
    app.connect("build-finished", _finish, priority=600)

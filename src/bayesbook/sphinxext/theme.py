"""Registers the theme and copies the bundled web code into the site."""

import shutil

from sphinx.application import Sphinx

from bayesbook.paths import BUILT, PACKAGE


def _copy_assets(app: Sphinx, error: Exception | None) -> None:
    shutil.copytree(BUILT / "site", app.outdir / "_static", dirs_exist_ok=True)


def setup(app: Sphinx) -> None:
    app.add_html_theme("bayesbook", str(PACKAGE / "theme"))
    app.connect("build-finished", _copy_assets, priority=100)

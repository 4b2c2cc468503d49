"""The one concession to Jupyter Book 1; the rest of the extension is plain Sphinx."""

from sphinx.application import Sphinx


def setup(app: Sphinx) -> None:
    # It always passes these settings, for extensions that we do not load, and Sphinx would warn.
    for name in ("comments_config", "use_jupyterbook_latex"):
        app.add_config_value(name, None, "")

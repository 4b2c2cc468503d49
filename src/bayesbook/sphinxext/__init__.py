"""The book's Sphinx extension. Each module wires its own part in a `setup()`."""

import importlib
import pkgutil

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata


def setup(app: Sphinx) -> ExtensionMetadata:
    for found in pkgutil.iter_modules(__path__, f"{__name__}."):
        module = importlib.import_module(found.name)
        if hasattr(module, "setup"):
            module.setup(app)
    return {"parallel_read_safe": False, "parallel_write_safe": False}

import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def runtime():
    folder = os.environ.get("BAYESBOOK_TEST_PYODIDE") or os.environ.get("BAYESBOOK_PYODIDE")
    if not folder:
        pytest.skip(
            "THE LIVE PYTHON TESTS DID NOT RUN: set BAYESBOOK_TEST_PYODIDE to a folder that holds "
            "the Pyodide 0.27.7 release"
        )
    return Path(folder).resolve()

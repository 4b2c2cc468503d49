"""Runs Python code as a new process would, but imports the libraries only once.

Each line of the input is a JSON list of code and its settings. Each line of the output gives the
exit status and all that was printed.
"""

import json
import os
import sys
import tempfile
from importlib import import_module

# Never `bayesbook`, which a test may edit between runs.
for name in ("jupyter_book.cli.main", "myst_nb.sphinx_ext", "scipy.stats", "matplotlib.pyplot"):
    import_module(name)

for line in sys.stdin:
    code, settings = json.loads(line)
    with tempfile.TemporaryFile() as log:
        if not (child := os.fork()):
            os.dup2(log.fileno(), 1)
            os.dup2(log.fileno(), 2)
            os.environ.update(settings)
            exec(code, {})
            sys.exit()
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        log.seek(0)
        print(json.dumps([status, log.read().decode()]), flush=True)

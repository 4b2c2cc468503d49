import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from bayesbook.publish import pyodide
from bayesbook.publish.files import PYODIDE

# The CDN, or the site's own copy.
RUNTIME = re.compile(rf"/{PYODIDE}/(v{re.escape(pyodide.VERSION)}/full/)?[^/]+$")


class CampusHandler(SimpleHTTPRequestHandler):
    def do_GET(self):
        path = self.path.partition("?")[0]
        if path.startswith(f"/{PYODIDE}/"):
            self.send_runtime(path.rpartition("/")[2])
        elif path.endswith(".html"):
            page = Path(self.translate_path(path)).read_bytes()
            self.send(page.replace(b" data-cell=", b" data-own-runtime data-cell="), "text/html")
        else:
            super().do_GET()

    def send_runtime(self, name):
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.asked.append((name, start))
        content = (self.server.runtime / name).read_bytes()
        if fault := self.server.faults.get(name):
            fault(self, content)
        else:
            self.send(content[start:], status=206 if start else 200)

    def send(self, content, kind="application/octet-stream", status=200, length=None):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(length or len(content)))
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Cache-Control", "max-age=86400")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@pytest.fixture
def campus(site, runtime):
    """Serves the book as if built with its own Python, and misbehaves on request.

    `faults[name]` answers for that file, given the handler and the true content. `asked` lists
    each file that was requested, with the first byte wanted.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(CampusHandler, directory=site)) as server:
        server.runtime, server.faults, server.asked = runtime, {}, []
        server.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def fetched(page, campus):
    """The names of Python's files that the page asks for, which the local release then supplies.

    By a redirect, since Playwright is slow to carry megabytes.
    """
    names = []

    def redirect(route):
        names.append(route.request.url.rpartition("/")[2])
        there = f"{campus.url}{PYODIDE}/release/{names[-1]}"
        route.fulfill(status=302, headers={"Location": there, "Access-Control-Allow-Origin": "*"})

    page.context.route(RUNTIME, redirect)
    return names

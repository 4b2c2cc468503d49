"""Serves a folder on loopback as GitHub Pages would, and counts what it sends."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit
from zlib import crc32

_COMPRESSED = (".html", ".css", ".js", ".json", ".svg", ".ttf")


@lru_cache(maxsize=256)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class Host(ThreadingHTTPServer):
    """Gzip, ten minutes in the HTTP cache, ETags, and the nearest 404.html."""

    request_queue_size = 64

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder.resolve()
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.reachable = True
        self.sent: list[tuple[str, int]] = []
        """The path and the body's size for each answer."""
        self.last_request = time.monotonic()

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that closes mid-answer is no fault."""


class _Handler(BaseHTTPRequestHandler):
    server: Host
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def _find(self) -> tuple[int, Path | None]:
        folder = self.server.folder
        path = (folder / unquote(urlsplit(self.path).path).lstrip("/")).resolve()
        path = path / "index.html" if path.is_dir() else path
        if path.is_file() and path.is_relative_to(folder):
            return 200, path
        pages = (parent / "404.html" for parent in path.parents if parent.is_relative_to(folder))
        return 404, next(filter(Path.is_file, pages), None)

    def do_GET(self) -> None:
        if not self.server.reachable:
            self.close_connection = True
            return
        status, path = self._find()
        body = path.read_bytes() if path else b""
        headers = {"ETag": f'"{crc32(body)}"', "Cache-Control": "max-age=600"}
        headers["Content-Type"] = mimetypes.guess_type(path or "")[0] or "application/octet-stream"
        if status == 200 and self.headers["If-None-Match"] == headers["ETag"]:
            status, body = 304, b""
        elif path and path.suffix in _COMPRESSED:
            body, headers["Content-Encoding"] = _gzipped(body), "gzip"
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        body = b"" if self.command == "HEAD" else body
        self.server.sent.append((urlsplit(self.path).path, len(body)))
        self.server.last_request = time.monotonic()
        self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def hosted(folder: Path) -> Iterator[Host]:
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()

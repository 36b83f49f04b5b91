"""A loopback server that behaves like GitHub Pages, on a line that can be slowed."""

import gzip
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import urlsplit

# The types that are sent gzipped. Archives and fonts go as they are.
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
GZIP_LEVEL = 5
PIECE = 16 * 1024


class Server(ThreadingHTTPServer):
    """`sent` counts the bytes of each file that went down the line."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.bodies = {
            name: gzip.compress(body, GZIP_LEVEL) if PurePosixPath(name).suffix in TYPES else body
            for name, body in files.items()
        }
        self.sent: Counter[str] = Counter()
        self.megabits: float | None = None
        self._lock = threading.Lock()
        self._free_at = 0.0

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def wait_for_line(self, size: int) -> None:
        """All connections share one line, as they would at home."""
        if self.megabits:
            with self._lock:
                # The allowance of 10 ms makes up for a sleep that ran late.
                begins = max(self._free_at, time.monotonic() - 0.01)
                self._free_at = ends = begins + size * 8 / (self.megabits * 1e6)
            time.sleep(max(0, ends - time.monotonic()))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def log_message(self, format: str, *args: object) -> None:
        pass

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        name = (f"{path}index.html" if path.endswith("/") else path).lstrip("/")
        body = self.server.bodies.get(name)
        if body is None:
            self.send_error(404)
            return
        kind = TYPES.get(PurePosixPath(name).suffix)
        self.send_response(200)
        self.send_header("Content-Type", kind or "application/octet-stream")
        if kind:
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.server.sent[name] += len(body)
        for at in range(0, len(body), PIECE):
            self.server.wait_for_line(min(PIECE, len(body) - at))
            self.wfile.write(body[at : at + PIECE])


@contextmanager
def serving(files: Mapping[str, bytes]) -> Iterator[Server]:
    with Server(files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()

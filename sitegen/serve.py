"""Serves a built site on loopback, much as GitHub Pages would, and rebuilds it on edits."""

import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import watchfiles

import rules_core
from sitegen.errors import BuildError
from sitegen.paths import SITE_SRC, TEMPLATES
from sitegen.progress import console
from sitegen.words import say

FIRST_PORT = 8000


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {  # noqa: RUF012 - the base class declares it so.
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        # Dates are to the second, too coarse to tell two builds apart. Hashed names never change.
        hashed = "/assets/" in self.path or "/engine/" in self.path
        self.send_header("Cache-Control", "max-age=600" if hashed else "no-store")
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory, "404.html")
        if code != HTTPStatus.NOT_FOUND or not page.is_file():
            return super().send_error(code, message, explain)
        body = page.read_bytes()
        self.send_response(code)
        self.send_header("Content-Type", self.extensions_map[".html"])
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)
        return None

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser hangs up whenever its reader leaves a page.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def listen(folder: Path, port: int | None) -> Server:
    """On the port asked for, or else the first free one from 8000 up."""
    for candidate in range(FIRST_PORT, FIRST_PORT + 50) if port is None else [port]:
        try:
            return Server(("127.0.0.1", candidate), partial(Handler, directory=str(folder)))
        except OSError:
            continue
    busy = say("serve.port", port=port or FIRST_PORT)
    raise BuildError("\n".join(busy.text(lang) for lang in ("es", "en")))


def serve(group: Path | None, out: Path, port: int | None, build: Callable[[], None]) -> None:
    """Until interrupted. A failed rebuild is reported, and the last good site stays up."""
    out = out.resolve()
    code = [Path(rules_core.__file__).parent, Path(__file__).parent]
    watched = [*code, TEMPLATES, SITE_SRC, *([group] if group else [])]
    code_changed = False

    def is_input(change: watchfiles.Change, path: str) -> bool:
        scratch = f"{out.with_name(f'.{out.name}')}."
        ours = Path(path).is_relative_to(out) or path.startswith(scratch)
        return not ours and Path(path) != out.parent and watchfiles.DefaultFilter()(change, path)

    with listen(out, port) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        announced = False
        # The first, empty batch comes once the watcher is running: no edit can then be missed.
        for changes in watchfiles.watch(
            *watched, watch_filter=is_input, yield_on_timeout=True, rust_timeout=200
        ):
            if not announced:
                announced = True
                print(f"Serving http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
            code_changed |= any(path.endswith(".py") for _, path in changes)
            if changes:
                _rebuild(partial(_build_afresh, group, out) if code_changed else build)


def _rebuild(build: Callable[[], None]) -> None:
    try:
        build()
    except (BuildError, OSError) as error:
        console.print(str(error), style="red")
    except Exception:
        # A template or a game's data, caught in the middle of an edit.
        console.print(traceback.format_exc(), style="red")


def _build_afresh(group: Path | None, out: Path) -> None:
    """This process still holds the old code, so another one builds."""
    folder = [str(group)] if group else []
    subprocess.run([sys.executable, "-m", "sitegen", "build", *folder, "--out", str(out)])

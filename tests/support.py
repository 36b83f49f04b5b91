"""Helpers that several test files use."""

import threading
from fractions import Fraction
from urllib.parse import urlsplit

import rules_core
from sitegen.serve import Handler, Server


def chances(tool, rulings=None, **params):
    """A tool's odds as fractions. `rulings` are its own game's."""
    table = {tool.partition(".")[0]: rulings} if rulings else None
    odds = rules_core.odds(tool, params, rulings=table)
    return {key: Fraction(chance) for key, chance in odds["chances"].items()}


def success(tool, rulings=None, **params):
    found = chances(tool, rulings, **params)
    return sum(found.get(outcome, 0) for outcome in ("critical", "success", "win"))


def rolled(tool, faces, rulings=None, lang="en", **params):
    table = {tool.partition(".")[0]: rulings} if rulings else None
    return rules_core.run(tool, params, faces=faces, rulings=table, lang=lang)


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


class Host:
    """Serves built sites on loopback, each under its own path. `sites` may change as it runs."""

    def __init__(self, sites):
        self.sites = sites

        class Mounted(Handler):
            def translate_path(self, path):
                path = urlsplit(path).path
                mount = max((m for m in sites if path.startswith(m)), key=len, default="")
                self.directory = str(sites.get(mount, "/nowhere"))
                return super().translate_path(path[len(mount) :])

        self._server = Server(("127.0.0.1", 0), Mounted)
        self.url = f"http://127.0.0.1:{self._server.server_port}/"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

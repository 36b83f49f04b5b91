"""A built site, a loopback server for it, and a real browser."""

import pytest
from find_browser import find
from playwright.sync_api import expect, sync_playwright
from support import Host

from sitegen.build import build

PATIENCE_MS = 60_000
PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """The whole site, with every game and the default rulings."""
    out = tmp_path_factory.mktemp("site") / "dist"
    build(None, out)
    return out


@pytest.fixture(scope="session")
def host(dist):
    """Serves `dist` at `/`, and again at `/mesa/`, `/mesa2/` and `/Mi-Mesa/`."""
    with Host(dict.fromkeys(["/", "/mesa/", "/mesa2/", "/Mi-Mesa/"], dist)) as server:
        yield server


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    expect.set_options(timeout=PATIENCE_MS / 2)
    chromium = playwright.chromium.launch(executable_path=find())
    yield chromium
    chromium.close()


@pytest.fixture
def complaints():
    """Console errors, uncaught errors and requests to other hosts. Any left fails the test."""
    found = []
    yield found
    assert not found


@pytest.fixture
def new_context(browser, host, complaints):
    """Makes a fresh browser profile: a phone with motion off, unless options say otherwise."""
    contexts = []

    def make(**options):
        usual = {"base_url": host.url, "viewport": PHONE, "reduced_motion": "reduce"}
        context = browser.new_context(**usual | options)
        context.set_default_timeout(PATIENCE_MS)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        context.on("console", lambda line: line.type == "error" and complaints.append(line.text))
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        context.on("request", lambda request: _is_ours(request) or complaints.append(request.url))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_context):
    return new_context().new_page()


def _is_ours(request):
    return request.url.startswith(("http://127.0.0.1:", "data:", "blob:", "file:"))

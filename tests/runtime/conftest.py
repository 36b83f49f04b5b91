import socket

import pytest
from find_browser import ADVICE, find
from runtime.host import Server
from runtime.tab import Tab

from sitegen.runtime import prepare


@pytest.fixture(scope="session")
def shipped():
    """The engine as a build here would ship it, from the user's own cache."""
    return prepare()


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture
def closed_port():
    """A loopback address that refuses connections, held so that nothing else can take it."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture(scope="module")
def chromium(playwright):
    """A browser with its back/forward cache on, as a reader's is."""
    launched = playwright.chromium.launch(
        executable_path=find() or pytest.fail(ADVICE),
        ignore_default_args=["--disable-back-forward-cache"],
    )
    yield launched
    launched.close()


@pytest.fixture
def visit(chromium, server):
    context = chromium.new_context()

    def opened(path="/mesa/one.html", script=None):
        if script:
            context.add_init_script(script)
        return Tab(context, server.url + path)

    yield opened
    context.close()

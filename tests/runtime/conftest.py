import socket

import pytest
from runtime.host import Server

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

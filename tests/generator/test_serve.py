import re
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from sitegen import serve
from sitegen.errors import BuildError


def test_serve_rebuilds_on_edits_and_survives_a_bad_one(tmp_path):
    def edit(title):
        (tmp_path / "site.toml").write_text(f'games = ["fabulas"]\ntitle = {title}\n')

    def wait_for(pattern):
        return next(found for line in server.stdout if (found := re.search(pattern, line)))

    def read(path):
        with build_opener(ProxyHandler({})).open(url + path) as response:
            return response.read().decode()

    edit('"First"')
    arguments = ["serve", tmp_path, "--out", tmp_path / "out", "--port", "0"]
    with subprocess.Popen(
        [sys.executable, "-u", "-m", "sitegen", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as server:
        try:
            url = wait_for(r"http://127\.0\.0\.1:\d+/")[0]
            with pytest.raises(HTTPError, match="404") as missing:
                read("es/nowhere/")
            assert b"<h1>404</h1>" in missing.value.read()
            edit("no quotes")
            wait_for(r"site\.toml:2")
            assert "<title>First</title>" in read("es/")
            edit('"Second"')
            wait_for("Built")
            assert "<title>Second</title>" in read("es/")
        finally:
            server.terminate()


def test_a_rebuild_that_crashes_is_reported_and_ends_nothing(capsys):
    serve._rebuild(lambda: {}["half an edit"])
    assert "half an edit" in capsys.readouterr().err


def test_a_busy_port_says_what_to_do(tmp_path):
    with serve.listen(tmp_path, 0) as first, pytest.raises(BuildError, match="--port"):
        serve.listen(tmp_path, first.server_port)

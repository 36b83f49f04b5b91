"""What build.py and find_browser.py decide, with fakes for venv, pip, apt and the browser."""

import ast
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import find_browser
import pytest
from runtime.fakes import program

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the fakes are shell scripts")

ROOT = Path(__file__).parents[1]

# One fake plays both the system's Python and the environment's. It fails on the word in FAIL.
FAKE_PYTHON = """
import json, shutil
if "-c" in arguments:
    sys.exit(0)
with open(os.environ["LOG"], "a") as log:
    print(json.dumps({"arguments": arguments, "cwd": os.getcwd()}), file=log)
if any(argument.endswith(os.environ["FAIL"]) for argument in arguments):
    print("ERROR: no route to the index")
    sys.exit(3)
if "venv" in arguments:
    venv = Path(arguments[-1])
    shutil.rmtree(venv, ignore_errors=True)
    (venv / "bin").mkdir(parents=True)
    (venv / "pyvenv.cfg").touch()
    shutil.copy(os.environ["FAKE"], venv / "bin" / "python")
"""
LAUNCH = """
import os, runpy, sys
sys._base_executable = os.environ["FAKE"]
sys.argv.pop(0)
runpy.run_path(sys.argv[0], run_name="__main__")
"""


class Checkout:
    def __init__(self, home):
        self.home = home.resolve()
        self.root = self.home / "mi mesa"
        self.root.mkdir()
        for name in ("build.py", "pyproject.toml"):
            shutil.copy(ROOT / name, self.root)
        self.fake = program(home / "python", FAKE_PYTHON)

    def run(self, *arguments, cwd=None, fail="nothing", before=""):
        """Run build.py, and give the modules and scripts that it ran."""
        log = self.home / "log"
        log.write_text("")
        self.done = subprocess.run(
            [sys.executable, "-S", "-c", before + LAUNCH, self.root / "build.py", *arguments],
            cwd=cwd or self.root,
            env=os.environ | {"FAKE": str(self.fake), "LOG": str(log), "FAIL": fail},
            capture_output=True,
            text=True,
        )
        assert "Traceback" not in self.done.stderr
        self.calls = [json.loads(line) for line in log.read_text().splitlines()]
        lines = [call["arguments"] for call in self.calls]
        return [a[a.index("-m") + 1] if "-m" in a else Path(a[0]).name for a in lines]

    def last(self):
        arguments = self.calls[-1]["arguments"]
        return arguments[arguments.index("-m") + 1 :]


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_it_sets_up_once_and_again_when_the_project_changes(checkout):
    assert checkout.run() == ["venv", "pip", "sitegen"]
    assert checkout.last() == ["sitegen", "build", "site_src/group", "--out", "dist"]
    assert checkout.run() == ["sitegen"]
    with (checkout.root / "pyproject.toml").open("a") as project:
        project.write("# Changed.\n")
    assert checkout.run() == ["pip", "sitegen"]


def test_a_broken_or_moved_environment_is_made_anew(checkout):
    checkout.run()
    (checkout.root / ".venv" / "bin" / "python").unlink()
    assert checkout.run() == ["venv", "pip", "sitegen"]
    checkout.root = checkout.root.rename(checkout.home / "otra")
    assert checkout.run() == ["venv", "pip", "sitegen"]


def test_a_folder_that_is_no_environment_is_left_alone(checkout):
    notes = checkout.root / ".venv" / "notes.txt"
    notes.parent.mkdir()
    notes.write_text("Mine")
    assert checkout.run() == []
    assert "Move it away" in checkout.done.stderr
    assert notes.read_text() == "Mine"


def test_options_and_the_exit_status_pass_through_from_any_folder(checkout):
    checkout.run("serve", "--port", "9000", cwd=checkout.home, fail="sitegen")
    group, out = (str(checkout.root / name) for name in ("site_src/group", "dist"))
    assert checkout.last() == ["sitegen", "serve", group, "--out", out, "--port", "9000"]
    assert checkout.done.returncode == 3
    checkout.run("--out", "elsewhere")
    assert checkout.last()[1:] == ["build", "site_src/group", "--out", "dist", "--out", "elsewhere"]


@pytest.mark.parametrize(
    ("step", "said", "then"),
    [
        ("venv", "python3-venv", ["venv", "pip", "sitegen"]),
        ("pip", "no route to the index", ["pip", "sitegen"]),
    ],
)
def test_a_failed_step_says_how_to_mend_it_and_is_tried_again(checkout, step, said, then):
    assert checkout.run(fail=step)[-1] == step
    assert checkout.done.returncode == 1
    assert said in checkout.done.stderr
    assert checkout.run() == then


def test_testing_adds_the_extra_and_a_browser(checkout):
    checkout.run()
    ran = checkout.run("test", "-k", "dice", cwd=checkout.home)
    assert ran == ["pip", "find_browser.py", "pytest"]
    assert checkout.calls[0]["arguments"][-1] == ".[test]"
    assert checkout.last()[-2:] == ["-k", "dice"]
    assert checkout.calls[-1]["cwd"] == str(checkout.root)
    assert checkout.run() == ["sitegen"]
    assert checkout.run("test", fail="find_browser.py") == ["find_browser.py"]
    assert checkout.done.returncode == 1


def test_a_wrong_command_or_an_old_python_installs_nothing(checkout):
    assert checkout.run("sevre") == []
    assert (checkout.done.returncode, "serve" in checkout.done.stderr) == (2, True)
    old = "import pathlib, runpy, subprocess, sys; sys.version_info = (3, 9, 2)"
    assert checkout.run(before=old) == []
    assert "3.11 or later, and this is 3.9" in checkout.done.stderr
    ast.parse((ROOT / "build.py").read_text(encoding="utf-8"), feature_version=(3, 6))


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """The only folder on the PATH of a Debian with no browser, whose installers all fail."""
    folder = tmp_path / "bin"
    program(folder / "apt-get", "sys.exit(100)")
    python = program(folder / "python", "sys.exit(1)")
    (tmp_path / "os-release").write_text('NAME="Debian GNU/Linux"\nID=debian\n')
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.delenv("TIRADA_BROWSER", raising=False)
    monkeypatch.setattr(find_browser, "OS_RELEASE", tmp_path / "os-release")
    monkeypatch.setattr(find_browser, "sys", FakeSys(python))
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    return folder


class FakeSys:
    def __init__(self, python):
        self.executable, self.stderr, self.exit = str(python), sys.stderr, sys.exit


def installer(path, browser):
    """A program that creates `browser` when told to install Chromium, and else prints its path."""
    code = f"""
browser = Path({str(browser)!r})
if "install" in arguments and arguments[-1] == "chromium":
    browser.touch(0o755)
print(browser)
"""
    program(path, code)


def test_the_setting_wins_over_path_and_is_never_ignored(programs, tmp_path, monkeypatch):
    on_path = program(programs / "google-chrome")
    assert find_browser.find() == str(on_path)
    chosen = program(tmp_path / "my browser")
    monkeypatch.setenv("TIRADA_BROWSER", str(chosen))
    assert find_browser.find() == str(chosen)
    chosen.unlink()
    with pytest.raises(SystemExit, match="TIRADA_BROWSER is"):
        find_browser.ensure()


@pytest.mark.parametrize(
    ("system", "user", "sudo", "installed"),
    [
        ("debian", 0, None, "bin/chromium"),
        (
            "debian",
            1000,
            "if arguments[1] != 'true': os.execvp(arguments[1], arguments[1:])",
            "bin/chromium",
        ),
        ("debian", 1000, "sys.exit('a password is required')", "playwrights"),
        ("debian", 1000, None, "playwrights"),
        ("ubuntu", 0, None, "playwrights"),
    ],
)
def test_debians_chromium_comes_before_playwrights(
    programs, tmp_path, monkeypatch, system, user, sudo, installed
):
    find_browser.OS_RELEASE.write_text(f"ID={system}\nID_LIKE=debian\n")
    monkeypatch.setattr(os, "geteuid", lambda: user)
    if sudo:
        program(programs / "sudo", sudo)
    installer(programs / "apt-get", programs / "chromium")
    installer(programs / "python", tmp_path / "playwrights")
    assert find_browser.ensure() == str(tmp_path / installed)


def test_when_nothing_installs_it_says_what_to_do(programs):
    with pytest.raises(SystemExit, match=r"apt-get install chromium.*TIRADA_BROWSER"):
        find_browser.ensure()

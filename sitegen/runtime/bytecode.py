"""Python source to the bytecode that Pyodide runs, which only a Python 3.14 can write."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, TypeAlias

from sitegen.errors import BuildError
from sitegen.runtime.archive import Files, pack, unpack

Compiler: TypeAlias = Literal["pyodide-build", "node"]

MAGIC = b"+\x0e\r\n"  # How a .pyc file of Python 3.14 begins.
OLDEST_NODE = 18
NODE_SCRIPT = Path(__file__).with_name("compile.mjs")


def find_compiler() -> Compiler | None:
    if importlib.util.MAGIC_NUMBER == MAGIC and importlib.util.find_spec("pyodide_build"):
        return "pyodide-build"
    return "node" if _node_version() >= OLDEST_NODE else None


def _node_version() -> int:
    node = shutil.which("node")
    if node is None:
        return 0
    try:
        said = subprocess.run([node, "--version"], capture_output=True, timeout=30).stdout
    except (OSError, subprocess.TimeoutExpired):
        return 0
    major = re.match(rb"v(\d+)", said)
    return int(major[1]) if major else 0


def compile_files(
    compiler: Compiler, files: Files, pyodide: Mapping[str, Path], library: Path, optimize: int
) -> dict[str, bytes]:
    """`files` with each `.py` turned into a `.pyc`. Under Node, Pyodide starts on `library`.

    `optimize` is the level of `compile`: 2 leaves out docstrings and assertions.
    """
    with tempfile.TemporaryDirectory(prefix="tirada-") as scratch:
        archive = Path(scratch, "modules.zip")
        archive.write_bytes(pack(files))
        if compiler == "pyodide-build":
            command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", str(archive)]
        else:
            paths = (NODE_SCRIPT, pyodide["pyodide.mjs"], library, archive)
            command = [shutil.which("node") or "node", *map(str, paths), str(optimize)]
        # With a fixed date, py_compile stamps each file with its source's hash, not with the time.
        steady = {"SOURCE_DATE_EPOCH": "315532800", "PYTHONHASHSEED": "0"}
        env = os.environ | steady | {"PYTHONOPTIMIZE": str(optimize)}
        done = subprocess.run(command, cwd=scratch, env=env, capture_output=True)
        if done.returncode:
            complaint = (done.stderr or done.stdout).decode(errors="replace").strip()[-1500:]
            raise BuildError(
                f"Compiling Python for the browser with {compiler} failed:\n{complaint}"
            )
        return unpack(archive)

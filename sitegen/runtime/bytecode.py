"""Python source to the bytecode that Pyodide runs, which only a Python 3.14 can write."""

import base64
import importlib.util
import json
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
# The same bytes each time, and no columns for tracebacks: they are a quarter of its size.
_FLAGS = {"PYTHONHASHSEED": "0", "PYTHONNODEBUGRANGES": "1"}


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
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    if compiler == "pyodide-build":
        compiled = _with_pyodide_build(sources, optimize)
    else:
        compiled = _with_node(sources, pyodide["pyodide.mjs"], library, optimize)
    others = {name: content for name, content in files.items() if name not in sources}
    return dict(sorted((compiled | others).items()))


def _with_pyodide_build(sources: Files, optimize: int) -> dict[str, bytes]:
    # With a fixed date, py_compile stamps each file with its source's hash, not with the time.
    steady = {"SOURCE_DATE_EPOCH": "315532800", **_FLAGS}
    with tempfile.TemporaryDirectory(prefix="tirada-") as scratch:
        archive = Path(scratch, "modules.zip")
        archive.write_bytes(pack(sources))
        # -P, or a checkout's build.py would shadow the module `build`, which pyodide-build imports.
        command = [sys.executable, "-P", "-m", "pyodide_cli", "py-compile", "--silent"]
        _run([*command, str(archive)], env=steady | {"PYTHONOPTIMIZE": str(optimize)})
        return unpack(archive)


def _with_node(sources: Files, loader: Path, library: Path, optimize: int) -> dict[str, bytes]:
    node = shutil.which("node") or "node"
    encoded = {name: base64.b64encode(source).decode() for name, source in sources.items()}
    command = [node, str(NODE_SCRIPT), str(loader), str(library), str(optimize), json.dumps(_FLAGS)]
    compiled = json.loads(_run(command, env={}, feed=json.dumps(encoded).encode()))
    return {f"{name}c": base64.b64decode(content) for name, content in compiled.items()}


def _run(command: list[str], *, env: dict[str, str], feed: bytes = b"") -> bytes:
    done = subprocess.run(command, input=feed, env=os.environ | env, capture_output=True)
    if done.returncode:
        complaint = done.stderr.decode(errors="replace").strip()[-1500:]
        raise BuildError(f"{command[0]} could not compile Python for the browser:\n{complaint}")
    return done.stdout

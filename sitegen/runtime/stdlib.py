"""Pyodide's standard library, cut down to the modules that `stdlib.toml` lists."""

import ast
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sitegen.errors import BuildError
from sitegen.runtime.archive import Files

LIST = Path(__file__).with_name("stdlib.toml")


def _lists() -> dict[str, Any]:
    return tomllib.loads(LIST.read_text(encoding="utf-8"))


def module_name(file: str) -> str:
    return file.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def trim(library: Files) -> dict[str, bytes]:
    """The library as the site ships it."""
    stand_ins = {file: source.encode() for file, source in _lists()["stand_ins"].items()}
    return _listed(library) | stand_ins


def _listed(library: Files) -> dict[str, bytes]:
    lists = _lists()
    names = {*lists["pyodide"], *lists["core"], *lists["on_demand"]}
    packages = tuple(name.removesuffix("*") for name in names if name.endswith(".*"))
    return {
        file: source
        for file, source in library.items()
        if file.endswith(".py")
        and (module_name(file) in names or f"{module_name(file)}.".startswith(packages))
    }


def imports(sources: Files) -> Iterator[tuple[str, str]]:
    """Each absolute import in `sources`, inside functions too, as a place and a dotted name.

    `from a import b` gives both `a` and `a.b`, since `b` may be a module.
    """
    for file, source in sources.items():
        if not file.endswith(".py"):
            continue
        try:
            tree = ast.parse(source, file)
        except SyntaxError as error:
            raise BuildError(f"{file}:{error.lineno}: {error.msg}.") from error
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from ((f"{file}:{node.lineno}", alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names = [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
                yield from ((f"{file}:{node.lineno}", name) for name in names)


def check_imports(core: Files, library: Files) -> None:
    """Stop the build if the core imports a module that trimming takes out."""
    kept = {module_name(file) for file in _listed(library)} | set(_lists()["frozen"])
    removed = {module_name(file) for file in library if file.endswith(".py")} - kept
    problems = [
        f"{place}: the browser's Python has no {name}. Add it to `core` in {LIST}."
        for place, name in imports(core)
        if name in removed
    ]
    if problems:
        raise BuildError("\n".join(problems))

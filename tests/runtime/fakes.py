"""Stand-ins for programs, for tests that look at what the project decides to run."""

import sys


def program(path, code=""):
    """Write an executable at `path` that runs `code`, with `arguments` and `Path` at hand."""
    path.parent.mkdir(parents=True, exist_ok=True)
    preamble = "import os, sys\nfrom pathlib import Path\narguments = sys.argv[1:]\n"
    script = path.with_name(f".{path.name}.py")
    script.write_text(preamble + code, encoding="utf-8")
    path.write_text(f'#!/bin/sh\nexec "{sys.executable}" -I -S "{script}" "$@"\n', encoding="utf-8")
    path.chmod(0o755)
    return path

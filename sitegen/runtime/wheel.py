"""`rules_core` as a wheel of its own, written from the installed package.

The distribution `tirada` holds the generator too, so no build backend makes this wheel; and
`pyodide build` would download a cross-compiler for what is a zip of pure Python.
"""

import base64
import hashlib
from pathlib import Path

import rules_core
from sitegen.errors import BuildError
from sitegen.runtime.archive import Files, pack

SOURCE_TAG = "py3-none-any"
COMPILED_TAG = "cp314-none-any"
PACKAGE = Path(rules_core.__file__).parent

_METADATA = """\
Metadata-Version: 2.4
Name: rules_core
Version: {version}
Summary: Tirada's dice and role-playing rules, in pure Python
License-Expression: MIT
License-File: LICENSE
Requires-Python: >=3.11
"""
_WHEEL = """\
Wheel-Version: 1.0
Generator: tirada
Root-Is-Purelib: true
Tag: {tag}
"""


def sources() -> dict[str, bytes]:
    """The package's files as they are on disk now, without caches or editors' leavings."""
    names = sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*"))
    return {
        f"rules_core/{name}": (PACKAGE / name).read_bytes()
        for name in names
        if not any(part.startswith((".", "#", "__pycache__")) for part in name.split("/"))
        and not name.endswith(("~", ".pyc"))
        and (PACKAGE / name).is_file()
    }


def licence() -> bytes:
    checkout = PACKAGE.parent
    if (checkout / "templates").is_dir() and (checkout / "LICENSE").is_file():
        return (checkout / "LICENSE").read_bytes()
    # Imported here because it is slow, and a checkout never needs it.
    from importlib.metadata import distributions

    for installed in distributions(name="tirada"):
        if text := installed.read_text("licenses/LICENSE"):
            return text.encode()
    raise BuildError("Tirada's LICENSE file is missing. Restore it, or install Tirada again.")


def file_name(tag: str) -> str:
    return f"rules_core-{rules_core.__version__}-{tag}.whl"


def write(package: Files, tag: str) -> bytes:
    info = f"rules_core-{rules_core.__version__}.dist-info"
    files = {
        **package,
        f"{info}/licenses/LICENSE": licence(),
        f"{info}/METADATA": _METADATA.format(version=rules_core.__version__).encode(),
        f"{info}/WHEEL": _WHEEL.format(tag=tag).encode(),
    }
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    return pack({**files, f"{info}/RECORD": "".join([*record, f"{info}/RECORD,,\n"]).encode()})


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()

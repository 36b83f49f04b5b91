"""Files that the build derives, cached under a digest of all that went into them."""

import contextlib
import hashlib
import os
import shutil
import time
from dataclasses import dataclass
from pathlib import Path

from sitegen.vendor import cache

UNUSED_DAYS = 30


def digest(*parts: bytes | str) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()


@dataclass(frozen=True)
class Entry:
    """A cached file, and the SHA-256 of its content."""

    path: Path
    sha256: str


def _folder(key: str) -> Path:
    return cache.folder() / "built" / key[:24]


def folder_for(key: str) -> Path | None:
    """A place for another library's own cache, unless none can be written."""
    try:
        _folder(key).mkdir(parents=True, exist_ok=True)
        os.utime(_folder(key))
    except OSError:
        return None
    return _folder(key)


def find(key: str) -> Entry | None:
    """The file stored under `key`. Each is named by its own hash, so damage shows."""
    for path in sorted(_folder(key).glob("*.bin")):
        if cache.holds(path, path.stem):
            with contextlib.suppress(OSError):
                os.utime(path.parent)
            return Entry(path, path.stem)
    return None


def keep(key: str, content: bytes) -> Entry:
    sha256 = cache.sha256(content)
    path = _folder(key) / f"{sha256}.bin"
    cache.write(path, content)
    _forget_unused(path.parent.parent)
    return Entry(path, sha256)


def _forget_unused(built: Path) -> None:
    limit = time.time() - UNUSED_DAYS * 24 * 3600
    for folder in built.iterdir():
        with contextlib.suppress(OSError):
            if folder.stat().st_mtime < limit:
                shutil.rmtree(folder)

"""The joblib cache: one file per result, named by the content it was computed from.

The cache only ever saves time. An entry that cannot be read is computed again, and one that cannot be
written is dropped.
"""

import hashlib
import itertools
import json
import os
import pickle
import tempfile
import threading
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import joblib
import platformdirs

T = TypeVar("T")

SIZE_CAP = 2**30

# The variable may name a folder that holds other things, so entries get a folder of their own inside it.
_ENTRIES = "discourse-tui-entries"
_TRIM_INTERVAL_SECONDS = 3600
_STORES_BETWEEN_CHECKS = 2000
_DISK_BLOCK = 4096
_stores = itertools.count()


def folder() -> Path:
    chosen = os.environ.get("DISCOURSE_TUI_CACHE")
    return Path(chosen).expanduser() if chosen else platformdirs.user_cache_path("discourse-tui")


def digest(key: object) -> str:
    """A name for nested tuples of str, int, float, bool, None and bytes, the same in every process."""
    text = json.dumps(key, default=lambda data: [{"bytes": hashlib.sha256(data).hexdigest()}])
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def recall(kind: str, key: object) -> Any | None:
    """What was stored, or None."""
    name = _name(kind, key)
    try:
        path = _entries() / name
        with path.open("rb") as file:
            checksum, payload = joblib.load(file)
        if checksum != zlib.crc32(payload):
            return None
        value = pickle.loads(payload)
    except Exception:  # A damaged pickle can raise anything.
        return None
    with suppress(OSError):
        os.utime(path)
    return value


def holds(kind: str, key: object) -> bool:
    """Whether something was stored, without reading it."""
    return os.access(folder() / _ENTRIES / _name(kind, key), os.R_OK)


def store(kind: str, key: object, value: object) -> None:
    # joblib's pickler is pure Python and slow on many small objects, so it gets them as one string of bytes.
    payload = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    with suppress(OSError):
        (folder() / _ENTRIES).mkdir(mode=0o700, parents=True, exist_ok=True)
        entries = _entries()
        handle, draft = tempfile.mkstemp(".draft", dir=entries)
        try:
            with os.fdopen(handle, "wb") as file:
                joblib.dump((zlib.crc32(payload), payload), file)
            Path(draft).replace(entries / _name(kind, key))
        finally:
            Path(draft).unlink(missing_ok=True)
        if next(_stores) % _STORES_BETWEEN_CHECKS == 0:
            _trim_if_due(entries / "trimmed")


def remember(kind: str, key: object, compute: Callable[[], T]) -> T:
    """The stored value, or else `compute()`, which is then stored. None is computed every time."""
    value: T | None = recall(kind, key)
    if value is None:
        value = compute()
        store(kind, key, value)
    return value


def size() -> int:
    """Bytes on disk."""
    return sum(length for _, length, _ in _files())


def clear() -> None:
    trim(0)


def trim(cap: int = SIZE_CAP) -> None:
    """Removes the least recently used entries until the rest fit in `cap` bytes."""
    kept = 0
    for _, length, path in sorted(_files(), reverse=True):
        kept += length
        if kept > cap:
            with suppress(OSError):
                path.unlink()


def _name(kind: str, key: object) -> str:
    return f"{kind}-{digest(key)}.joblib"


def _entries() -> Path:
    entries = folder() / _ENTRIES
    # Loading a pickle runs code, so a folder that someone else made, say in /tmp, is never used.
    if os.name == "posix" and entries.stat().st_uid != os.getuid():
        raise PermissionError(f"{entries} belongs to another user")
    return entries


def _files() -> list[tuple[float, int, Path]]:
    """Last use, size on disk and path of every entry, and of any draft that a killed process left."""
    found = []
    with suppress(OSError):
        for path in _entries().iterdir():
            if path.suffix in (".joblib", ".draft"):
                with suppress(FileNotFoundError):
                    status = path.stat()
                    found.append((status.st_mtime, status.st_size + -status.st_size % _DISK_BLOCK, path))
    return found


def _trim_if_due(stamp: Path) -> None:
    if not stamp.exists() or time.time() - stamp.stat().st_mtime > _TRIM_INTERVAL_SECONDS:
        threading.Thread(target=_trim_and_stamp, args=(stamp,), name="trim-cache", daemon=True).start()


def _trim_and_stamp(stamp: Path) -> None:
    # In this order, so that a process that exits halfway leaves the job to the next one.
    trim(SIZE_CAP)
    with suppress(OSError):
        stamp.touch()

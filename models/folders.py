"""Where pretrained files live. A model's folder appears whole or not at all, and is made again if damaged."""

import json
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from discourse_tui.models.errors import Unavailable
from discourse_tui.models.progress import Progress

_MANIFEST = "checksums.json"
_CHUNK_BYTES = 2**22


def root() -> Path:
    return platformdirs.user_data_path("discourse-tui") / "models"


def is_complete(name: str) -> bool:
    """Whether the folder `name` was finished and still has all its files at full length. Reads none."""
    return _matches(root() / name, "sizes", _size)


def ensure(resource: str, name: str, fill: Callable[[Path], None], progress: Progress) -> Path:
    """The folder `name`. Unless every byte of it is intact, one process at a time has `fill` write it."""
    home, draft = root() / name, root() / f"{name}.draft"
    if _matches(home, "checksums", _checksum):
        return home
    try:
        with _turn(resource, name, progress):
            if not _matches(home, "checksums", _checksum):
                for leftover in (draft, home):
                    shutil.rmtree(leftover, ignore_errors=True)
                draft.mkdir()
                try:
                    fill(draft)
                    _write_manifest(draft)
                    draft.rename(home)
                finally:
                    shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        advice = "free some space or make that folder writable"
        reason = f"it cannot be saved in {root()} ({error.strerror or error}); {advice}"
        raise Unavailable(resource, reason) from error
    return home


def remove(prefix: str) -> None:
    """Removes the finished folders whose names start with `prefix`."""
    for manifest in list(root().glob(f"{prefix}*/{_MANIFEST}")):
        shutil.rmtree(manifest.parent, ignore_errors=True)


@contextmanager
def _turn(resource: str, name: str, progress: Progress) -> Iterator[None]:
    """Waits for any other process that is making `name`. The system frees the lock of one that is killed."""
    from filelock import FileLock, Timeout

    root().mkdir(parents=True, exist_ok=True)
    lock = FileLock(root() / f"{name}.lock")
    while not lock.is_locked:
        with suppress(Timeout):
            lock.acquire(timeout=0.2)
        if not lock.is_locked:
            progress(f"waiting for another run to fetch the {resource} model", 0, 1)
    try:
        yield
    finally:
        lock.release()


def _write_manifest(home: Path) -> None:
    files = {path.relative_to(home).as_posix(): path for path in home.rglob("*") if path.is_file()}
    manifest = {
        "sizes": {name: _size(path) for name, path in files.items()},
        "checksums": {name: _checksum(path) for name, path in files.items()},
    }
    (home / _MANIFEST).write_text(json.dumps(manifest))


def _matches(home: Path, field: str, measure: Callable[[Path], int]) -> bool:
    try:
        expected = json.loads((home / _MANIFEST).read_bytes())[field]
        return all(measure(home / name) == value for name, value in expected.items())
    except (OSError, ValueError, KeyError):
        return False


def _size(path: Path) -> int:
    return path.stat().st_size


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK_BYTES):
            checksum = zlib.crc32(chunk, checksum)
    return checksum

"""Writes files whole or not at all, and never over an input."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats import discovery, tac
from discourse_tui.engine.formats.files import PathLike, reason
from discourse_tui.engine.formats.problems import Problems

_STREAM_NAMES = ("/dev/std", "/dev/fd/", "/proc/self/fd/")


def write_file(path: PathLike, content: str | bytes, *, inputs: Iterable[PathLike] = ()) -> None:
    """Text is written as UTF-8. `inputs` are the files and folders that were read."""
    path = Path(path)
    data = content.encode() if isinstance(content, str) else content
    with _writing(path):
        _refuse_unfit(path, inputs)
        if _is_stream(path):
            with path.open("ab") as stream:
                stream.write(data)
            return
        target = _target(path)
        with _draft_beside(target) as draft:
            with draft.open("wb") as file:
                if target.exists():
                    with suppress(OSError):  # Some file systems have no permissions to keep.
                        shutil.copymode(target, draft)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)


def check_writable(path: PathLike, *, inputs: Iterable[PathLike] = ()) -> None:
    """Raises now what `write_file` would raise after the long work. Changes nothing."""
    path = Path(path)
    with _writing(path):
        _refuse_unfit(path, inputs)
        if not _is_stream(path):
            with _draft_beside(_target(path)):
                pass


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise InputError("is a file; name a folder", folder) from None
    except OSError as error:
        raise InputError(f"cannot be made: {reason(error)}", folder) from None


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # The reader has left, which is no fault of the input.
        raise
    except FileNotFoundError:
        raise InputError("cannot be written: its folder does not exist", path) from None
    except OSError as error:
        raise InputError(f"cannot be written: {reason(error)}", path) from None


@contextmanager
def _draft_beside(target: Path) -> Iterator[Path]:
    """Hidden, so that one left by a kill is never read as input."""
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.draft")
    draft.touch(exist_ok=False)
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _target(path: Path) -> Path:
    """Writing through a link keeps the link."""
    return Path(os.path.realpath(path))


def _is_stream(path: Path) -> bool:
    return path.exists() and (not path.is_file() or str(path).startswith(_STREAM_NAMES))


def _refuse_unfit(path: Path, inputs: Iterable[PathLike]) -> None:
    try:
        path.stat()
    except FileNotFoundError:
        return
    if path.is_dir():
        raise InputError("is a folder; name a file to write", path)
    if path.is_file() and any(read.exists() and read.samefile(path) for read in _files_read(inputs)):
        raise InputError("is an input, which is never overwritten; choose another name", path)
    if not os.access(path, os.W_OK):
        raise InputError("is read-only; choose another name", path)


def _files_read(inputs: Iterable[PathLike]) -> Iterator[Path]:
    named = list(map(Path, inputs))
    yield from named
    for source in discovery.discover(named, Problems(keep_going=True)):
        yield from tac.official_files(source.path) if source.kind == "tac" else [source.path]

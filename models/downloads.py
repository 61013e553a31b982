"""Where pretrained files live, and how they get there whole or not at all."""

import hashlib
import json
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from discourse_tui.models.errors import Unavailable
from discourse_tui.models.progress import Progress

_MANIFEST = "manifest.json"
_CHUNK_BYTES = 2**18


class File(NamedTuple):
    path: str
    """Its path at the source. It is saved under the last part."""
    size: int
    sha256: str


def folder() -> Path:
    return platformdirs.user_data_path("discourse-tui") / "models"


def is_complete(name: str) -> bool:
    """Whether the folder `name` was finished and still has all its files, at their full length."""
    home = folder() / name
    try:
        sizes = json.loads((home / _MANIFEST).read_bytes())
        return all((home / path).stat().st_size == size for path, size in sizes.items())
    except (OSError, ValueError):
        return False


def ensure(resource: str, name: str, fill: Callable[[Path], None], progress: Progress) -> Path:
    """The folder `name`. If it is not complete, one process at a time has `fill` write its files."""
    home = folder() / name
    if is_complete(name):
        return home
    draft = folder() / f"{name}.draft"
    try:
        with _turn(resource, name, progress):
            if not is_complete(name):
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
        raise Unavailable(
            resource, f"it cannot be saved in {folder()} ({error.strerror or error})"
        ) from error
    return home


def hub_url(repository: str, revision: str) -> str:
    """The address under which the Hugging Face Hub, or the mirror in HF_ENDPOINT, has a model's files."""
    from huggingface_hub import hf_hub_url

    return hf_hub_url(repository, "", revision=revision)


def download(resource: str, base_url: str, files: Sequence[File], target: Path, progress: Progress) -> None:
    """Saves the files in `target`, checking each against its hash."""
    stage, done, total = f"downloading the {resource} model", 0, sum(file.size for file in files)
    progress(stage, done, total)
    for file in files:
        checksum = hashlib.sha256()
        with (target / Path(file.path).name).open("wb") as saved:
            for chunk in _chunks(resource, base_url + file.path):
                saved.write(chunk)
                checksum.update(chunk)
                done += len(chunk)
                progress(stage, min(done, total), total)
        if checksum.hexdigest() != file.sha256:
            raise Unavailable(resource, f"{base_url}{file.path} arrived damaged or altered; try again")


def _chunks(resource: str, url: str) -> Iterator[bytes]:
    # The Hub's client honours proxies and HF_HUB_OFFLINE. Its `hf_hub_download` is passed over because that
    # retries for half a minute when offline, logs to the terminal, and cannot be cancelled promptly.
    from huggingface_hub import constants, get_session

    try:
        timeout = constants.HF_HUB_DOWNLOAD_TIMEOUT
        with get_session().stream("GET", url, follow_redirects=True, timeout=timeout) as response:
            yield from response.raise_for_status().iter_bytes(_CHUNK_BYTES)
    except Exception as error:  # The HTTP library, and so its errors, differ between versions of the client.
        cause = str(error).partition("\n")[0] or type(error).__name__
        advice = "run `discourse-tui setup` when online"
        raise Unavailable(resource, f"the download failed ({cause}); {advice}") from error


@contextmanager
def _turn(resource: str, name: str, progress: Progress) -> Iterator[None]:
    """Waits for any other process that is making `name`. The system frees the lock of one that is killed."""
    from filelock import FileLock, Timeout

    folder().mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder() / f"{name}.lock")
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
    files = [path for path in home.rglob("*") if path.is_file()]
    sizes = {path.relative_to(home).as_posix(): path.stat().st_size for path in files}
    (home / _MANIFEST).write_text(json.dumps(sizes))

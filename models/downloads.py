"""Fetches pinned files from the Hugging Face Hub and from conda-forge."""

import os
import shutil
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from discourse_tui.models.errors import Unavailable
from discourse_tui.models.progress import Progress
from discourse_tui.models.sources import file_digest

_CHUNK_BYTES = 2**18


class File(NamedTuple):
    path: str
    """Its path at the source. It is saved under the last part."""
    size: int
    sha256: str


def from_hub(
    resource: str, repository: str, revision: str, files: Sequence[File], target: Path, progress: Progress
) -> None:
    """Saves a model's files in `target`. Those that the Hub's own cache has intact are copied from there."""
    from huggingface_hub import get_token, hf_hub_url, try_to_load_from_cache

    missing = []
    for file in files:
        cached = try_to_load_from_cache(repository, file.path, revision=revision)
        if isinstance(cached, str) and _is_intact(Path(cached), file):
            shutil.copyfile(cached, target / Path(file.path).name)
        else:
            missing.append(file)
    base_url = hf_hub_url(repository, "", revision=revision)
    # The models are public, but a company's mirror may ask who is calling.
    headers = {"Authorization": f"Bearer {token}"} if (token := get_token()) else {}
    _download(resource, base_url, headers, missing, target, progress)


def from_conda_forge(resource: str, package: File, target: Path, progress: Progress) -> None:
    """Unpacks a package into `target`."""
    from rattler import Channel, ChannelConfig
    from rattler.package_streaming import extract

    mirror = os.environ.get("CONDA_CHANNEL_ALIAS")
    channel = Channel("conda-forge", ChannelConfig(mirror.rstrip("/") + "/") if mirror else None)
    archive = target.with_name(Path(package.path).name)
    _download(resource, channel.base_url, {}, [package], target.parent, progress)
    try:
        extract(archive, target)
    except Exception as error:  # The archive is intact, so this is the disk, in a type that rattler hides.
        raise OSError(str(error)) from error
    archive.unlink()


def _download(
    resource: str,
    base_url: str,
    headers: Mapping[str, str],
    files: Sequence[File],
    target: Path,
    progress: Progress,
) -> None:
    stage, done, total = f"downloading the {resource} model", 0, sum(file.size for file in files)
    for file in files:
        progress(stage, done, total)
        path = target / Path(file.path).name
        with path.open("wb") as saved, closing(_chunks(resource, base_url + file.path, headers)) as chunks:
            for chunk in chunks:
                done += saved.write(chunk)
                if saved.tell() > file.size:
                    break
                progress(stage, done, total)
        if not _is_intact(path, file):
            advice = "check any proxy or mirror, then run `discourse-tui setup`"
            raise Unavailable(resource, f"{path.name} arrived damaged or altered; {advice}")


def _chunks(resource: str, url: str, headers: Mapping[str, str]) -> Generator[bytes, None, None]:
    # The Hub's client honours proxies, certificates and HF_HUB_OFFLINE. Its `hf_hub_download` is passed over
    # because that retries at length when offline, logs to the terminal, and cannot be cancelled promptly.
    from huggingface_hub import constants, get_session

    try:
        timeout = constants.HF_HUB_DOWNLOAD_TIMEOUT
        with get_session().stream("GET", url, headers=headers, follow_redirects=True, timeout=timeout) as got:
            yield from got.raise_for_status().iter_bytes(_CHUNK_BYTES)
    except Exception as error:  # The HTTP library, and so its errors, differ between versions of the client.
        cause = str(error).partition("\n")[0] or type(error).__name__
        advice = "run `discourse-tui setup` when online"
        raise Unavailable(resource, f"the download failed ({cause}); {advice}") from error


def _is_intact(path: Path, file: File) -> bool:
    return file_digest(path) == file.sha256

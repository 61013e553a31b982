"""Fetches a model that the user named from the Hugging Face Hub, into the Hub's own cache."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from discourse_tui.models.errors import BadModel, Unavailable
from discourse_tui.models.progress import Progress

SUFFIXES = (".json", ".txt", ".model", ".safetensors", ".bin")
"""Of the files that make a model. None is code."""


def configuration(repository: str) -> Path:
    """The folder of its revision, with config.json in it. One that is here already is not asked for again."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    with _fetching(repository):
        cached = try_to_load_from_cache(repository, "config.json")
        return Path(cached if isinstance(cached, str) else hf_hub_download(repository, "config.json")).parent


def complete(repository: str, folder: Path, progress: Progress) -> None:
    """Adds the tokenizer and one set of weights to the folder that `configuration` gave."""
    from huggingface_hub import hf_hub_download, list_repo_files

    from discourse_tui.models import cache

    with _fetching(repository):
        listed = cache.remember(
            "hub-files", (repository, folder.name), lambda: list_repo_files(repository, revision=folder.name)
        )
    files = [name for name in listed if "/" not in name and name.endswith(SUFFIXES)]
    if any(name.endswith(".safetensors") for name in files):
        files = [name for name in files if not name.endswith(".bin")]
    missing = [name for name in files if not (folder / name).exists()]
    for done, name in enumerate(missing):
        progress(f"fetching the files of {repository}", done, len(missing))
        with _fetching(repository):
            hf_hub_download(repository, name, revision=folder.name)


@contextmanager
def _fetching(repository: str) -> Iterator[None]:
    from huggingface_hub.errors import HFValidationError, RemoteEntryNotFoundError, RepositoryNotFoundError
    from huggingface_hub.utils.tqdm import disable_progress_bars

    disable_progress_bars()
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        yield
    except (HFValidationError, RemoteEntryNotFoundError, RepositoryNotFoundError):
        raise BadModel(
            f"{repository} is neither a folder, nor file.py:function, nor a model on the Hugging Face Hub"
        ) from None
    except Exception as error:  # The HTTP library, and so its errors, differ between versions of the client.
        cause = str(error).partition("\n")[0] or type(error).__name__
        raise Unavailable(repository, f"it is no folder, and the download failed ({cause})") from error

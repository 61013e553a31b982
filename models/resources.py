"""The pretrained resources by name, for whoever sets them up or warms them."""

from typing import Protocol

from discourse_tui.models import encoder, nli, parser
from discourse_tui.models.progress import Progress, silent

RESOURCES = ("parser", "embeddings", "nli")


class _Resource(Protocol):
    def is_ready(self) -> bool: ...
    def fetch(self, progress: Progress = ...) -> object: ...
    def load(self, progress: Progress = ...) -> object: ...


def is_ready(name: str) -> bool:
    """Whether it can be loaded with no download and no build."""
    return _resource(name).is_ready()


def fetch(name: str, progress: Progress = silent) -> None:
    """Downloads and builds whatever is missing, or raises `Unavailable`."""
    _resource(name).fetch(progress)


def preload(name: str) -> None:
    """Imports and loads it, from any thread. One not yet fetched is left to a caller with progress."""
    if is_ready(name):
        _resource(name).load()


def _resource(name: str) -> _Resource:
    if name == "nli":
        return nli.default_reader()
    modules: dict[str, _Resource] = {"parser": parser, "embeddings": encoder}
    return modules[name]

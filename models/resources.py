"""The pretrained resources by name, for whoever sets them up or warms them."""

import threading
from contextlib import suppress
from typing import Protocol

from discourse_tui.models import encoder, parser
from discourse_tui.models.errors import Unavailable
from discourse_tui.models.nli.shipped import CONFIRM, QUICK
from discourse_tui.models.progress import Progress, silent

RESOURCES = ("parser", "embeddings", "nli", "confirm")


class _Resource(Protocol):
    def is_ready(self) -> bool: ...
    def fetch(self, progress: Progress = ...) -> object: ...
    def load(self, progress: Progress = ...) -> object: ...


class _NeedsFetching(Exception):
    pass


def is_ready(name: str) -> bool:
    """Whether all its files are on disk. Cheap: their content is checked by `fetch` and on loading."""
    return _resource(name).is_ready()


def fetch(name: str, progress: Progress = silent) -> None:
    """Downloads and builds whatever is missing or damaged, or raises `Unavailable`."""
    _resource(name).fetch(progress)


def preload(*names: str) -> None:
    """Imports and loads them. It never downloads, builds or fails: that is left to their first use."""
    for name in filter(is_ready, names):
        with suppress(_NeedsFetching, Unavailable):
            _resource(name).load(_refuse)


def preload_in_background(*names: str) -> threading.Thread:
    """`embeddings` and `nli` load outside the GIL, so this costs no time while the caller parses."""
    # Never a daemon: the process aborts if it exits while ONNX Runtime is at work on one.
    thread = threading.Thread(target=preload, args=names, name="preload", daemon=False)
    thread.start()
    return thread


def _refuse(stage: str, done: int, total: int) -> None:
    raise _NeedsFetching


def _resource(name: str) -> _Resource:
    known: dict[str, _Resource] = {"parser": parser, "embeddings": encoder, "nli": QUICK, "confirm": CONFIRM}
    return known[name]

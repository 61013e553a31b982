"""What the models share at run time: loading once, word pieces, ONNX sessions and one call per core."""

import os
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Generic, TypeVar

import joblib
import numpy as np

from discourse_tui.models.errors import Unavailable
from discourse_tui.models.progress import Progress, silent
from discourse_tui.models.sources import file_digest

T = TypeVar("T")
R = TypeVar("R")

_PROBE = "probe.onnx"
_loading_pieces = threading.Lock()
_vocabularies: dict[str, "WordPieces"] = {}
_CONTROL_WORD = re.compile(r"\[(?=(?:CLS|MASK|PAD|SEP|UNK)\])")


class Lazy(Generic[T]):
    """A model that is fetched and opened on first use, once, whichever threads ask for it."""

    def __init__(self, resource: str, fetch: Callable[[Progress], Path], opener: Callable[[Path], T]) -> None:
        self._resource, self._fetch, self._opener = resource, fetch, opener
        self._opening = threading.Lock()
        self._model: T | None = None

    def load(self, progress: Progress = silent) -> T:
        if self._model is None:
            # Outside the lock, so that a thread that waits for a download can still be cancelled.
            home = self._fetch(progress)
            with self._opening:
                if self._model is None:
                    self._model = self._open(home)
        return self._model

    def _open(self, home: Path) -> T:
        try:
            return self._opener(home)
        except Exception as error:  # Each library has errors of its own.
            cause = str(error).strip().partition("\n")[0] or type(error).__name__
            advice = "reinstall discourse-tui, or delete that folder and run `discourse-tui setup`"
            raise Unavailable(self._resource, f"{home} cannot be loaded ({cause}); {advice}") from error


class WordPieces:
    """A tokenizer that adds, pads and cuts nothing, and reads "[SEP]" in a user's text as text."""

    def __init__(self, path: Path) -> None:
        from tokenizers import Tokenizer

        tokenizer: Any = Tokenizer.from_file(str(path))
        # Version 1 has a new interface, and `transformers`, the benchmarks' peer, still needs the old one.
        if hasattr(tokenizer, "compile"):
            tokenizer = tokenizer.compile()
            self._encode = partial(tokenizer.encode, padding=None, truncation=None)
        else:
            tokenizer.no_padding()
            tokenizer.no_truncation()
            self._encode = partial(tokenizer.encode)
        self.spelling: Callable[[int], str] = tokenizer.id_to_token
        self.opener: int = tokenizer.token_to_id("[CLS]")
        self.separator: int = tokenizer.token_to_id("[SEP]")

    def ids(self, text: str) -> list[int]:
        return list(self._encode(_CONTROL_WORD.sub("[ ", text), add_special_tokens=False).ids)


def word_pieces(path: Path) -> WordPieces:
    """Models with the same vocabulary share it, which spares a third of a second and 100 MB."""
    with _loading_pieces:
        name = file_digest(path)
        if name not in _vocabularies:
            _vocabularies[name] = WordPieces(path)
        return _vocabularies[name]


def is_installed(*modules: str) -> bool:
    return all(map(find_spec, modules))


def add_probe(home: Path) -> None:
    """Saves what `open_session` needs to find beside a graph."""
    from discourse_tui.models.graph import save_probe

    save_probe(home / _PROBE)


def open_session(graph: Path) -> Any:
    """An ONNX Runtime session that computes each call on the caller's thread."""
    # On x86 without VNNI the fastest int8 product saturates. The exact one takes 1.7 times as long.
    probe = _session(graph.with_name(_PROBE), wide_products=False)
    mean = probe.run(None, {"ones": np.ones((1, 64), np.float32)})[0].item()
    return _session(graph, wide_products=mean < 0.99)


def _session(graph: Path, *, wide_products: bool) -> Any:
    # Unless told before it is imported, ONNX Runtime reports its use over the network.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4  # Errors are raised as well as logged.
    options.enable_mem_pattern = False  # Planned per input length, and lengths rarely repeat.
    options.add_session_config_entry("session.x64quantprecision", str(int(wide_products)))
    return onnxruntime.InferenceSession(str(graph), options, providers=["CPUExecutionProvider"])


def windows(length: int, width: int) -> list[slice]:
    """Slices of at most `width` that cover `length`, each overlapping the next by half or more."""
    last = max(length - width, 0)
    return [slice(start, start + width) for start in (*range(0, last, width // 2), last)]


@contextmanager
def on_every_core(work: Callable[[T], R], items: Sequence[T]) -> Iterator[Iterator[R]]:
    """The results in order. Leaving the block drops the items that have not been started."""
    pool = ThreadPoolExecutor(joblib.cpu_count())
    try:
        yield pool.map(work, items)
    finally:
        pool.shutdown(cancel_futures=True)


def one_blas_thread() -> AbstractContextManager[object]:
    """Our matrices are small: more threads double the time, and spin on the cores that the models need."""
    limit: AbstractContextManager[object] = _thread_pools().limit(limits=1, user_api="blas")
    return limit


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()

"""The worker process: runs the jobs that arrive on standard input, one at a time."""

import os
import pickle
import threading
import time
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO

from discourse_tui.engine import System, resources
from discourse_tui.engine.core.exceptions import DiscourseError, Unavailable
from discourse_tui.engine.core.topic import Topic
from discourse_tui.tui.app.worker.wire import Done, Dropped, Event, Failure, Step, Wire

_SECONDS_BETWEEN_STEPS = 0.1
_IDLE_SECONDS = 0.5


class _Cancelled(BaseException):
    """Not an `Exception`, so that no handler on the way up takes it for a fault."""


class Server:
    def __init__(self, model: Path | None, nli: str | None, pipe: IO[bytes], replies: IO[bytes]) -> None:
        self._model, self._nli, self._pipe, self._replies = model, nli, pipe, replies
        self._system: System | None = None
        self._wire = Wire()
        self._requests: SimpleQueue[tuple[dict[int, Topic], bytes]] = SimpleQueue()
        self._cancelled, self._needed = threading.Event(), threading.Event()
        self._reported = 0.0

    def serve(self) -> None:
        for task in (self._listen, self._preload):
            threading.Thread(target=task, daemon=True).start()
        while True:
            try:
                request = self._requests.get(timeout=None if self._needed.is_set() else _IDLE_SECONDS)
            except Empty:
                self._needed.set()
            else:
                self._send(self._run(*request))

    def _run(self, topics: dict[int, Topic], packed: bytes) -> Event:
        self._reported = time.monotonic()
        try:
            job = self._wire.unpack(topics, packed)
            self._system = self._system or System(self._model, nli=self._nli)
            return Done(job(self._system, self._progress))
        except _Cancelled:
            return Dropped()
        except Unavailable as error:
            return Done(Failure(str(error), error.resource))
        except DiscourseError as error:
            return Done(Failure(str(error)))
        except Exception as error:  # A bug in one job must not take the others with it.
            return Done(Failure(f"unexpected {type(error).__name__}: {error}"))

    def _progress(self, stage: str, done: int, total: int) -> None:
        self._needed.set()
        if self._cancelled.is_set():
            raise _Cancelled
        if time.monotonic() - self._reported > _SECONDS_BETWEEN_STEPS:
            self._reported = time.monotonic()
            self._send(Step(stage, done, total))

    def _send(self, event: Event) -> None:
        pickle.dump(self._wire.pack(event), self._replies)
        self._replies.flush()

    def _listen(self) -> None:
        """The pipe closes however the app ends, so the worker never outlives it."""
        try:
            while True:
                if request := pickle.load(self._pipe):
                    self._cancelled.clear()
                    self._requests.put(request)
                else:
                    self._cancelled.set()
        finally:
            os._exit(0)

    def _preload(self) -> None:
        """Waits for real work or a pause, so that a warm start has the process to itself."""
        self._needed.wait()
        # Not the parser: it imports PyTorch if that is installed, and SciPy fails on a half-imported one.
        left = ("parser", "nli", "confirm") if self._nli else ("parser",)
        resources.preload(*(name for name in reversed(resources.RESOURCES) if name not in left))
        # With every fit so far in the cache, the first new one would otherwise wait a second for this.
        resources.preload_classifiers()

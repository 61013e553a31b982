"""The app's end of the worker process."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Self

from discourse_tui.tui.app.worker.jobs import Work
from discourse_tui.tui.app.worker.wire import Died, Done, Event, Failure, Step, Wire

_NICER = 5


class Worker:
    """Runs one job at a time. No method waits for the process."""

    def __init__(self, model: Path | None = None, nli: str | None = None) -> None:
        self._arguments = [str(model or ""), nli or ""]
        self._events: SimpleQueue[Event] = SimpleQueue()
        self._writer = ThreadPoolExecutor(1)
        self._wake: Callable[[], object] = lambda: None
        self._listening = threading.Event()
        self.running: Work | None = None
        self._cancelling = False
        self._start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._wake = lambda: None
        self._stop()
        self._listening.set()
        self._writer.shutdown()

    @property
    def pid(self) -> int:
        return self._process.pid

    def listen(self, wake: Callable[[], object]) -> None:
        """`wake` is called, from another thread, when there are events. Reading them imports NumPy."""
        self._wake = wake
        self._listening.set()
        wake()

    def run(self, job: Work | None) -> None:
        """Starts the job or, if another is running, asks that one to give way."""
        if self.running is None and job is not None:
            self.running, self._cancelling = job, False
            topics, packed = self._wire.pack(job)
            # Copies, because this thread may fill a topic's cached properties while the other pickles it.
            self._write(({number: replace(topic) for number, topic in topics.items()}, packed))
        elif self.running != job and not self._cancelling:
            self._cancelling = True
            self._write(None)

    def events(self) -> Iterator[tuple[Work | None, Event]]:
        """Each with the job that it is about. A process that died is replaced."""
        while not self._events.empty():
            job, event = self.running, self._events.get()
            if isinstance(event, Died):
                self._stop()
                self._start()
            if not isinstance(event, Step):
                self.running = None
            yield job, event

    def _start(self) -> None:
        self._wire: Wire = Wire()
        # Not multiprocessing, which would import the user's main module again and leave a tracker behind.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __package__, *self._arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        if sys.platform != "win32":  # The screen comes first, also while the worker is still importing.
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.pid, os.nice(0) + _NICER)
        threading.Thread(target=self._read, args=(self._process.stdout, self._wire), daemon=True).start()

    def _stop(self) -> None:
        self._process.kill()
        self._process.wait()
        if self._process.stdin:
            self._writer.submit(self._process.stdin.close)

    def _write(self, request: object) -> None:
        def write(pipe: IO[bytes] | None) -> None:
            assert pipe
            pipe.write(pickle.dumps(request))
            pipe.flush()

        self._writer.submit(write, self._process.stdin)

    def _read(self, pipe: IO[bytes], wire: Wire) -> None:
        self._listening.wait()
        with pipe, suppress(EOFError, pickle.UnpicklingError):
            while True:
                reply = pickle.load(pipe)
                try:
                    self._events.put(wire.unpack(*reply))
                except Exception as error:  # Unpickling can raise anything.
                    self._events.put(Done(Failure(f"the worker's answer cannot be read: {error}")))
                self._wake()
        self._events.put(Died())
        self._wake()

"""What belongs to the process as a whole: Ctrl-C, worker processes and the streams' encodings."""

import codecs
import os
import signal
import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

INTERRUPTED = 130
PIPE_CLOSED = 141

_SECONDS_TO_TIDY_UP = 1.0
_STAND_INS = dict(
    zip("≠·−–—±✓✗‘’“”│┤└─┬●◆▲■✚▁▂▃▄▅▆▇█", "!|---~+x''\"\"|++-+ox^#+..::==##", strict=True),
) | {"…": "...", "\u2800": " "}

signals: list[int] = []
"""Those that have asked the process to stop."""


@contextmanager
def interruptible() -> Iterator[None]:
    """Ctrl-C or `kill` ends it within a second, even if a library holds a thread or hides the exception."""

    def interrupt(number: int, frame: object) -> None:
        signals.append(number)
        if len(signals) == 1:
            deadline = threading.Timer(_SECONDS_TO_TIDY_UP, os._exit, [128 + number])
            deadline.daemon = True
            deadline.start()
            raise KeyboardInterrupt

    for number in (signal.SIGINT, signal.SIGTERM):
        # A shell starts a background job with Ctrl-C ignored, and that is to be kept.
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, interrupt)
    try:
        yield
    finally:
        if signals:
            sys.exit(128 + signals[0])


def silence_workers() -> None:
    """Points the standard error that workers inherit at nothing, and keeps the real one for this process.

    Their faults come back through joblib. On Ctrl-C each would print a traceback of its own.
    """
    # joblib replaces a worker that has grown, as one does when it loads the models, and loses nothing.
    warnings.filterwarnings("ignore", "A worker stopped while some jobs")
    if (real := sys.__stderr__) and real is sys.stderr:
        sys.stderr = os.fdopen(os.dup(real.fileno()), "w", 1, real.encoding, real.errors)
        discard(real)


def discard(stream: IO[str]) -> None:
    with Path(os.devnull).open("w") as nothing:
        os.dup2(nothing.fileno(), stream.fileno())


def prepare_streams() -> None:
    """Where the locale lacks a character, text for people gets a plain one. Data is always UTF-8."""
    codecs.register_error("stand-in", _stand_in)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or Path(os.devnull).open("w")  # noqa: SIM115 - None if it was closed.
        stream.reconfigure(errors="stand-in")
        setattr(sys, name, stream)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    is_braille = "\u2800" <= character <= "\u28ff"
    return _STAND_INS.get(character, "." if is_braille else "?"), error.start + 1

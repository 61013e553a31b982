"""What belongs to the process as a whole: Ctrl-C, worker processes and the streams' encodings."""

import codecs
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

INTERRUPTED = 130
PIPE_CLOSED = 141

_SECONDS_TO_TIDY_UP = 1.0
_STAND_INS = dict(
    zip("·−–—±✓✗‘’“”│┤└─┬●◆▲■✚▁▂▃▄▅▆▇█", "|---~+x''\"\"|++-+ox^#+..::==##", strict=True),
) | {"…": "...", "\u2800": " "}

interrupted = threading.Event()


@contextmanager
def interruptible() -> Iterator[None]:
    """Ctrl-C ends the process within a second, even if a library holds a thread or hides the exception."""

    def interrupt(*_: object) -> None:
        if interrupted.is_set():
            return
        interrupted.set()
        deadline = threading.Timer(_SECONDS_TO_TIDY_UP, os._exit, [INTERRUPTED])
        deadline.daemon = True
        deadline.start()
        raise KeyboardInterrupt

    # A shell starts a background job with Ctrl-C ignored, and that is to be kept.
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        if interrupted.is_set():
            sys.exit(INTERRUPTED)


def start_workers(jobs: int) -> None:
    """Starts joblib's processes deaf to Ctrl-C. This one stops them; each would print a traceback."""
    import joblib

    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        started = joblib.Parallel(jobs, return_as="generator")([joblib.delayed(int)()])
    finally:
        signal.signal(signal.SIGINT, handler)
    list(started)


def tolerate_any_encoding() -> None:
    """Where the locale lacks a character, text for people gets a plain one. Data is always UTF-8."""
    codecs.register_error("stand-in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand-in")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    is_braille = "\u2800" <= character <= "\u28ff"
    return _STAND_INS.get(character, "." if is_braille else "?"), error.start + 1

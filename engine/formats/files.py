"""Bytes and text from disk."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats import limits
from discourse_tui.engine.formats.problems import NotADocument, Problems
from discourse_tui.engine.formats.text import clean, clean_layout

PathLike = str | os.PathLike[str]

SAMPLES = Path(__file__).resolve().parents[2] / "sample_data"
NOTES_ENDING = ".notes.json"
"""Of the side files that the app keeps beside topics."""
FOLDER_NOTES = f"topic{NOTES_ENDING}"
STANDARD_INPUT = Path("-")
HEAD = 1 << 16
"""As many bytes as tell what kind of file one is."""
# A spreadsheet saves true and false in its user's language.
TRUTH = {
    **dict.fromkeys("true yes y t 1 1.0 wahr vrai verdadero verdadeiro vero waar".split(), True),
    **dict.fromkeys("false no n f 0 0.0 falsch faux falso onwaar".split(), False),
}

_CHUNK = 1 << 20


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns the system's errors into the product's."""
    try:
        yield
    except FileNotFoundError:
        raise InputError("no such file or folder", path) from None
    except OSError as error:
        raise InputError(f"cannot be read: {reason(error)}", path) from None


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def read_bytes(path: Path, limit: limits.Limit = limits.FILE_BYTES) -> bytes:
    if path == STANDARD_INPUT and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError("nothing is piped to standard input; pipe a file in, or name one", path)
    with reading(path), nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else path.open("rb") as file:
        if path != STANDARD_INPUT:
            limit.enforce(path.stat().st_size, path)
        data = bytearray()
        while chunk := file.read(_CHUNK):  # A pipe has no size to ask for.
            data += chunk
            limit.enforce(len(data), path)
    if path == STANDARD_INPUT and not data:
        raise InputError("standard input is empty, or was read already; give - only once", path)
    return bytes(data)


def document_name(path: Path) -> str:
    return "stdin" if path == STANDARD_INPUT else clean(path.stem)


def beginning(data: bytes) -> str:
    """Enough of a file's text to tell formats apart."""
    return _decoded(data[:HEAD])[0].replace("\r\n", "\n").replace("\r", "\n")


def opening(data: bytes) -> bytes:
    """The first characters, in lower case and in UTF-8, whatever the file's encoding."""
    return beginning(data).lstrip("\ufeff \t\n")[:4096].lower().encode(errors="ignore")


def decode(data: bytes, path: Path, problems: Problems) -> str:
    """Text with `\\n` line ends."""
    text, encoding = _decoded(data)
    refuse_binary(text, path)
    if not encoding.startswith("utf"):
        assumed = encoding.removeprefix("sloppy-")
        problems.warn(f"not UTF-8, so read as {assumed}; if letters look wrong, save it as UTF-8", path)
    return clean_layout(text)


def refuse_binary(text: str, path: Path) -> None:
    if "\0" in text:
        raise NotADocument(
            "not a text file, as it has NUL bytes; give PDF, Word, or plain text in UTF-8", path
        )


def _decoded(data: bytes) -> tuple[str, str]:
    """Damaged UTF-16 is not text."""
    from ftfy import guess_bytes

    try:
        return guess_bytes(data)
    except UnicodeDecodeError:
        return "\0", ""


def field_name(name: str) -> str:
    """`Doc ID` and `doc-id` as `doc_id`."""
    return "_".join(name.lower().replace("-", " ").split())

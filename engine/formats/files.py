"""Bytes and text from disk."""

import codecs
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats import limits
from discourse_tui.engine.formats.problems import Problems
from discourse_tui.engine.formats.text import clean_layout

PathLike = str | os.PathLike[str]

SAMPLES = Path(__file__).resolve().parents[2] / "sample_data"
NOTES_ENDING = ".notes.json"
"""Of the side files that the app keeps beside topics."""
FOLDER_NOTES = f"topic{NOTES_ENDING}"

_CHUNK = 1 << 20
_SURROUNDINGS = codecs.BOM_UTF8 + codecs.BOM_UTF16 + b"\0 \t\r\n"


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
    with reading(path), path.open("rb") as file:
        limit.enforce(path.stat().st_size, path)
        data = bytearray()
        while chunk := file.read(_CHUNK):  # A pipe has no size to ask for.
            data += chunk
            limit.enforce(len(data), path)
    return bytes(data)


def opening(data: bytes) -> bytes:
    """A file's beginning in lower case, whatever its encoding: enough to tell formats apart."""
    return data[:4096].lstrip(_SURROUNDINGS).replace(b"\0", b"").lower()


def decode(data: bytes, path: Path, problems: Problems) -> str:
    """Text with `\\n` line ends."""
    from ftfy import guess_bytes

    try:
        text, encoding = guess_bytes(data)
    except UnicodeDecodeError:
        raise InputError("its UTF-16 is cut short or damaged; save it again as UTF-8", path) from None
    if "\0" in text:
        raise InputError("not a text file; save it as plain text in UTF-8", path)
    if not encoding.startswith("utf"):
        problems.warn(f"not UTF-8, so read as {encoding.removeprefix('sloppy-')}", path)
    return clean_layout(text)


def field_name(name: str) -> str:
    """`Doc ID` and `doc-id` as `doc_id`."""
    return "_".join(name.lower().replace("-", " ").split())


def json_records(text: str, path: Path, problems: Problems) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object of a JSON Lines text, with its line."""
    if text.lstrip().startswith("["):
        raise InputError("a JSON array, not JSON Lines; write one object on each line, without the [ ]", path)
    number, previous = 1, 0
    for line in re.finditer(r"\S.*", text):
        number, previous = number + text.count("\n", previous, line.start()), line.start()
        try:
            # Numbers stay as typed, since ids are text.
            record = json.loads(line[0], strict=False, parse_int=str, parse_float=str)
        except json.JSONDecodeError as error:
            fault = f"{error.msg.removesuffix(' at').lower()} at column {error.colno}"
            problems.error(f"not JSON Lines ({fault}); write one whole object on each line", path, number)
        except RecursionError:
            problems.error(limits.NESTING.message, path, number)
        else:
            if isinstance(record, dict):
                yield number, {field_name(name): value for name, value in record.items()}
            else:
                problems.error("not a JSON object; write one {…} on each line", path, number)

"""The side file on disk: where it lies, its format, and how two windows share it."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

import msgspec
import platformdirs

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Ref, Topic
from discourse_tui.engine.formats import files, write_file
from discourse_tui.engine.formats.problems import Problems

FORMAT = 2
"""Every later release must read every earlier format. Format 2 only adds fields to format 1."""

_PATIENCE_SECONDS, _STALE_SECONDS = 3, 600


# A field that is not known could not be written back, so it is refused.
class _Record(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Anchor(_Record):
    """How to find a sentence again. Each clue is used only where those before it fit several sentences."""

    text: str
    document: str
    """The first line of its document."""
    before: str
    """The line before it."""
    position: str
    """Holds only while its document is unchanged."""
    unique_by: Literal["text", "document", "before", "position"]
    """The last clue that was needed when it was saved."""


class PairEntry(_Record):
    sentence: Anchor
    entails: bool | None = None
    tags: list[str] = []
    note: str = ""
    contradicts: bool | None = None


class HypothesisEntry(_Record):
    text: str
    h_id: str
    typed: bool = False
    judged: bool | None = None
    sentences: int | None = None
    """How many the topic had when it was marked fully judged."""
    pairs: list[PairEntry] = []
    edited: str = ""
    """The words that take the place of `text`."""


class EditEntry(_Record):
    sentence: Anchor
    text: str


class DocumentEntry(_Record):
    """A pasted document, as it was split then."""

    doc_id: str
    sentences: list[str]
    headline: str = ""


class MarkedLine(_Record):
    text: str
    refs: list[Ref] = []


class LinksEntry(_Record):
    """All the references of a document in which a link was corrected."""

    doc_id: str
    version: str
    """A hash of the document's unedited text."""
    lines: list[MarkedLine]


class Section(_Record):
    t_id: str
    sample: list[str]
    """Hashes of a few sentences, by which a topic is known after its id has changed."""
    hypotheses: list[HypothesisEntry] = []
    documents: list[DocumentEntry] = []
    edits: list[EditEntry] = []
    links: list[LinksEntry] = []


class Contents(_Record):
    format: int
    topics: list[Section]


class _Header(msgspec.Struct):
    format: int


def location(topic: Topic) -> Path | None:
    """None for a topic that did not come from a file or folder."""
    source = topic.source.resolve() if topic.source else None
    if source is None or not (source.is_file() or source.is_dir()):
        return None
    if source.is_dir():
        return source / files.FOLDER_NOTES
    # An upgrade replaces the installed samples' folder, and it is often not the user's to write in.
    shipped = source.parent == files.SAMPLES
    return (_sample_notes() if shipped else source.parent) / f"{source.name}{files.NOTES_ENDING}"


def read(path: Path) -> Contents:
    with files.reading(path):
        if not path.exists():
            return Contents(FORMAT, [])
    text = files.decode(files.read_bytes(path), path, Problems())
    try:
        if msgspec.json.decode(text, type=_Header).format > FORMAT:
            raise InputError("these notes were saved by a later release; upgrade discourse-tui", path)
        return Contents(FORMAT, msgspec.json.decode(text, type=Contents).topics)
    except (msgspec.MsgspecError, RecursionError) as error:
        offset = re.search(r" \(byte (\d+)\)", str(error))
        line = text.encode()[: int(offset[1])].count(b"\n") + 1 if offset else None
        reason = str(error).replace(offset[0], "") if offset else error
        message = f"these notes are damaged ({reason}) and are left as they are; mend or move the file"
        raise InputError(message, path, line) from None


@contextmanager
def editing(path: Path) -> Iterator[Contents]:
    """What the file holds now, which is saved when the block ends. Other windows wait their turn."""
    from filelock import FileLock, Timeout

    try:
        if path.parent == _sample_notes():
            path.parent.mkdir(parents=True, exist_ok=True)
        # The system frees the lock of a process that is killed.
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=_PATIENCE_SECONDS):
            contents = read(path)
            yield contents
            if path.exists() and not os.access(path, os.W_OK):
                raise InputError("not saved: these notes are read-only", path)
            _clear_drafts(path)
            write_file(path, msgspec.json.format(msgspec.json.encode(contents)) + b"\n")
    except Timeout:
        raise InputError("not saved: another window is holding these notes; try again", path) from None
    except OSError as error:
        message = f"not saved: {files.reason(error)}; copy the topic to a folder you can write in"
        raise InputError(message, path) from None


def _clear_drafts(path: Path) -> None:
    """Those that killed writes left. The lock covers only this file's, so any other must be old."""
    for draft in path.parent.glob(f".*.{'[0-9a-f]' * 8}.draft"):
        with suppress(OSError):
            if (
                draft.name.startswith(f".{path.name}.")
                or time.time() - draft.stat().st_mtime > _STALE_SECONDS
            ):
                draft.unlink()


def _sample_notes() -> Path:
    return platformdirs.user_data_path("discourse-tui") / "notes"

"""Which files the given paths stand for."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats import files, limits
from discourse_tui.engine.formats.problems import Problems
from discourse_tui.engine.formats.xml_tree import root_name

MARKDOWN = (".md", ".markdown")
TEXT = (".txt", ".text", *MARKDOWN)
JSON_LINES = (".jsonl", ".ndjson")

_HIDDEN = (".", "~$", "__MACOSX", "__pycache__")
_ABOUT_THE_FOLDER = re.compile(r"(readme|licen[cs]e|copying|changelog)([-_.].*)?", re.IGNORECASE)
_SCORES = re.compile(rb'\{[^\n]*"h_id"')


class Source(NamedTuple):
    path: Path
    kind: Literal["file", "tac"]
    """`tac` is the folder of one topic of a TAC set."""
    given: Path
    """The path that led to it."""


def discover(paths: Iterable[Path], problems: Problems) -> list[Source]:
    """In the order given, a folder's by name, and each once."""
    found: dict[str, Source] = {}
    named = list(paths)
    # A shell's `*` catches the side files along with their topics.
    for path in [path for path in named if not _is_side_file(path)] or named:
        with problems.contained(), files.reading(path):
            path.stat()
            if _is_side_file(path):
                raise InputError("these are notes on a topic; open the topic, and they come with it", path)
            sources = _Walk(path, problems).sources(path) if path.is_dir() else [Source(path, "file", path)]
            if not sources:
                raise InputError(
                    "the folder holds no topic.xml, TAC set, .txt, .md or .jsonl documents", path
                )
            for source in sources:
                found.setdefault(os.path.realpath(source.path), source)
    return list(found.values())


def listing(folder: Path) -> list[Path]:
    """What is not hidden, with `doc2` before `doc10`."""
    with files.reading(folder):
        return sorted((path for path in folder.iterdir() if not path.name.startswith(_HIDDEN)), key=_natural)


def xml_files(folder: Path, depth: int = 0) -> Iterator[Path]:
    for path in listing(folder):
        if path.is_dir():
            yield from xml_files(path, depth - 1) if depth else ()
        elif path.suffix.lower() == ".xml":
            yield path


def corpus_of(folder: Path) -> Path | None:
    """The folder of documents, if this is a TAC topic."""
    for path in listing(folder):
        if path.name.lower() == "corpus" and path.is_dir() and "DOC" in map(root_name, xml_files(path)):
            return path
    return None


def _is_side_file(path: Path) -> bool:
    return path.name.endswith(files.NOTES_ENDING)


def _natural(path: Path) -> tuple[list[str], str]:
    return [
        part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path.stem.lower())
    ], path.name


class _Walk:
    def __init__(self, given: Path, problems: Problems) -> None:
        self._given, self._problems = given, problems
        self._visited: set[Path] = set()
        self._entries = 0

    def sources(self, folder: Path) -> list[Source]:
        if folder.resolve() in self._visited:
            return []
        self._visited.add(folder.resolve())
        if corpus_of(folder):
            return [Source(folder, "tac", self._given)]
        entries = listing(folder)
        self._entries += len(entries)
        limits.FILES.enforce(self._entries, self._given)
        found: list[Source] = []
        documents = set()
        has_topics = False
        for path in entries:
            if path.is_dir():
                with self._problems.contained():
                    found += self.sources(path)
            elif role := self._role(path):
                found.append(Source(path, "file", self._given))
                has_topics |= role == "topic"
                if role == "document":
                    documents.add(path)
        if has_topics or any(source.kind == "tac" for source in found):
            for path in sorted(documents):
                self._problems.warn("left out, as it lies beside topics; name it to read it", path)
            return [source for source in found if source.path not in documents]
        return found

    def _role(self, path: Path) -> Literal["topic", "document"] | None:
        suffix = path.suffix.lower()
        if _ABOUT_THE_FOLDER.fullmatch(path.stem) and suffix != ".xml":
            return None
        if path.exists() and not path.is_file():  # Reading a pipe would wait for ever.
            return None
        if suffix in JSON_LINES:
            with files.reading(path), path.open("rb") as file:
                return None if _SCORES.match(files.opening(file.read(4096))) else "document"
        if suffix != ".xml":
            return "document" if suffix in TEXT else None
        root = root_name(path)
        # If it cannot be read, the topic reader will say why.
        if root in ("TOPIC", None):
            return "topic"
        if root not in ("DOC", "ENTAILMENT_CORPUS"):
            self._problems.warn("left out, as its root element is not <TOPIC>", path)
        return "document" if root == "DOC" else None

"""Which files the given paths stand for."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats import files, kinds, limits
from discourse_tui.engine.formats.labelled import is_labelled
from discourse_tui.engine.formats.problems import NotADocument, Problems, summary
from discourse_tui.engine.formats.xml_tree import root_name

_HIDDEN = (".", "~$", "__MACOSX", "__pycache__")
_NOT_PROSE = frozenset(
    ".bak .bat .bib .c .cfg .cpp .css .dtd .go .h .ini .ipynb .java .js .lock .mjs .model .pl .ps1 "
    ".py .r .rb .rs .sh .sql .svg .tex .tmp .toml .ts .xsd .xsl .yaml .yml".split()
)


class Source(NamedTuple):
    path: Path
    kind: Literal["file", "tac"]
    """`tac` is the folder of one topic of a TAC set."""
    given: Path
    """The path that led to it."""


def discover(paths: Iterable[Path], problems: Problems, exclude: Iterable[Path] = ()) -> list[Source]:
    """In the order given, a folder's by name, and each once."""
    found: dict[str, Source] = {}
    named, excluded = list(paths), {path.resolve() for path in exclude}
    # A shell's `*` catches the side files along with their topics.
    for path in [path for path in named if not _is_side_file(path)] or named:
        with problems.contained(), files.reading(path):
            if path != files.STANDARD_INPUT:
                path.stat()
            if _is_side_file(path):
                raise InputError("these are notes on a topic; open the topic, and they come with it", path)
            sources = (
                _Walk(path, problems, excluded).sources(path)
                if path.is_dir()
                else [Source(path, "file", path)]
            )
            if not sources:
                skipped = summary(one for one in problems.found if Path(one.path or "").is_relative_to(path))
                raise InputError("; ".join(["the folder holds no topics or documents", *skipped[:3]]), path)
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


def _is_about_the_folder(path: Path) -> bool:
    """`LICENSE-MIT` and `readme.en.md`, but not `licence_revoked.txt`."""
    pattern = r"(?i:readme|licen[cs]e|copying|changelog)(\.\w\w)?|(README|LICEN[CS]E)[-_][A-Z\d.-]+"
    return bool(re.fullmatch(pattern, path.stem)) and path.suffix.lower() != ".xml"


def _natural(path: Path) -> tuple[list[str], str]:
    return [
        part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path.stem.lower())
    ], path.name


class _Walk:
    def __init__(self, given: Path, problems: Problems, excluded: set[Path]) -> None:
        self._given, self._problems, self._excluded = given, problems, excluded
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
        roles = {}
        for path in entries:
            with self._problems.contained(), self._problems.skipping():
                if path.is_dir():
                    found += self.sources(path)
                elif role := self._role(path):
                    found.append(Source(path, "file", self._given))
                    roles[path] = role
        beside_topics = "topic" in roles.values() or any(source.kind == "tac" for source in found)
        documents = [path for path, role in roles.items() if role == "document"]
        about = {path for path in documents if _is_about_the_folder(path)}
        # Nobody expects a README to be searched where no other document is.
        if beside_topics:
            for path in (path for path in documents if path not in about):
                self._problems.warn("skipped: it lies beside topics; name it to read it", path)
        elif len(about) < len(documents) or len(about) == len(found):
            for path in sorted(about):
                self._problems.warn("skipped: it is about the folder, by its name; name it to read it", path)
        skipped = set(documents) if beside_topics else about
        return [source for source in found if source.path not in skipped]

    def _role(self, path: Path) -> Literal["topic", "document"] | None:
        """Raises `NotADocument` with the reason for skipping a file."""
        suffix = path.suffix.lower()
        if _is_side_file(path) or path.resolve() in self._excluded:
            return None
        if not path.is_file():  # Reading a pipe would wait for ever.
            raise NotADocument("not an ordinary file", path)
        if suffix in _NOT_PROSE or path.name.endswith("~"):
            raise NotADocument("code, settings or a backup, by its name; name it to read it", path)
        with files.reading(path), path.open("rb") as file:
            head = file.read(files.HEAD)
        kind = kinds.kind_of(path, head)
        if kind != "xml":
            kinds.refuse_results(names := kinds.field_names(kind, head), path)
            return "topic" if kind == "conll" or is_labelled(names) else "document"
        root = root_name(path)
        if root == "ENTAILMENT_CORPUS":  # A TAC set's gold, which is read with its topics.
            return None
        # If it cannot be read, the topic reader will say why.
        if root not in ("TOPIC", "DOC", None):
            raise NotADocument("its root element is not <TOPIC>", path)
        return "document" if root == "DOC" else "topic"

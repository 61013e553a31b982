"""The annotated documents in a file or folder."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.formats import files, limits, topic_reader, xml_tree
from discourse_tui.engine.formats.coreference import conll2012
from discourse_tui.engine.formats.coreference.columns import Annotated, annotated
from discourse_tui.engine.formats.files import PathLike
from discourse_tui.engine.formats.problems import Problems
from discourse_tui.engine.formats.text import clean
from discourse_tui.models.progress import silent

_CONLLU_ROW = re.compile(r"^\d+\t(?:[^\t\n]*\t){8}[^\t\n]*$", re.MULTILINE)


def is_conll(path: Path) -> bool:
    """By its ending: `.conllu`, `.conll`, or OntoNotes' `.v4_gold_conll`."""
    return path.suffix.lower().endswith(("conll", "conllu"))


def read_topic(path: PathLike) -> Topic:
    """A CoNLL-U or CoNLL-2012 file as a topic with no hypotheses, whose chains are its `REF`."""
    path = Path(path)
    seen: Counter[str] = Counter()
    documents = []
    for document, *_ in _conll(files.read_bytes(path), path):
        seen[document.doc_id] += 1
        copy = seen[document.doc_id]
        documents.append(replace(document, doc_id=f"{document.doc_id} ({copy})") if copy > 1 else document)
    return Topic(clean(path.stem), tuple(documents), source=path)


def read_annotated(path: Path) -> list[Annotated]:
    """Raises `InputError` if there is no mention in any of them."""
    found = [one for file in (_listed(path) if path.is_dir() else [path]) for one in _documents(file)]
    if not any(line.refs for one in found for line in one.document.lines):
        kinds = "CoNLL-U with Entity, CoNLL-2012, or a topic with REF"
        raise InputError(f"no references are marked here; give {kinds}", path)
    return found


def _listed(folder: Path) -> list[Path]:
    found = []
    with files.reading(folder):
        for number, path in enumerate(folder.rglob("*"), 1):
            limits.FILES.enforce(number, folder)
            hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
            if (is_conll(path) or path.suffix.lower() == ".xml") and path.is_file() and not hidden:
                found.append(path)
    return sorted(found)


def _documents(path: Path) -> list[Annotated]:
    data = files.read_bytes(path)
    if not files.opening(data).startswith(b"<"):
        return _conll(data, path)
    topic = topic_reader.read_topic(xml_tree.parse(data, path, Problems()), 0, silent)
    return [Annotated(document, path) for document in topic.documents]


def _conll(data: bytes, path: Path) -> list[Annotated]:
    from discourse_tui.engine.formats.coreference import corefud_reader

    text = files.decode(data, path, Problems())
    # People name either format ".conll", so its rows decide.
    universal = path.suffix.lower() == ".conllu" or _CONLLU_ROW.search(text)
    reader = corefud_reader if universal and "#begin document" not in text[:1000] else conll2012
    sections = [section for section in reader.sections(text, path) if section.blocks]
    if not sections:
        raise InputError("no sentences in this file", path)
    return [annotated(section, path) for section in sections]

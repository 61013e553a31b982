"""From paths to topics."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Hypothesis, Topic
from discourse_tui.engine.formats import discovery, files, limits, xml_tree
from discourse_tui.engine.formats.files import PathLike
from discourse_tui.engine.formats.loose import LooseDocuments
from discourse_tui.engine.formats.problems import Problems
from discourse_tui.engine.formats.tac import TacReader
from discourse_tui.engine.formats.text import clean, quoted
from discourse_tui.engine.formats.topic_reader import read_topic
from discourse_tui.models.progress import Progress, silent


def load(*paths: PathLike, hypotheses: Sequence[str] = (), progress: Progress = silent) -> list[Topic]:
    """The topics in the given files and folders, each with `hypotheses` added unjudged.

    Loose documents make one topic, which comes last. Raises `InputError` at the first fault.
    """
    return read_topics(paths, hypotheses, Problems(), progress)


def read_hypotheses(path: PathLike) -> list[str]:
    """One a line."""
    path = Path(path)
    found = []
    for number, line in enumerate(files.decode(files.read_bytes(path), path, Problems()).split("\n"), 1):
        if line and (text := clean(line)):
            found.append(text)
            limits.SENTENCE_LENGTH.enforce(len(text), path, number)
            limits.HYPOTHESES.enforce(len(found), path)
    if not found:
        raise InputError("no hypotheses; write one on each line", path)
    return found


def statement(typed: str) -> str:
    """A hypothesis as it is kept. Raises `InputError` if it cannot be one."""
    if not (text := clean(typed)):
        raise InputError("a hypothesis is empty; give a statement to search for")
    limits.SENTENCE_LENGTH.enforce(len(text), None)
    return text


def read_topics(
    paths: Sequence[PathLike], hypotheses: Sequence[str], problems: Problems, progress: Progress
) -> list[Topic]:
    added = _cleaned(hypotheses)
    tac, loose = TacReader(problems, len(added), progress), LooseDocuments(problems, added)
    topics: dict[str, Topic] = {}
    loose_paths = []

    def keep(topic: Topic, line: int | None = None) -> None:
        if not topic.places:
            raise InputError("no sentences to search", topic.source)
        limits.enforce_size(len(topic.places), len(topic.hypotheses) + len(added), topic.source)
        if other := topics.get(topic.t_id):
            message = f"duplicate topic id {quoted(topic.t_id)}, also in {other.source}"
            raise InputError(f"{message}; change one id, or open them apart", topic.source, line)
        topics[topic.t_id] = topic

    for source in discovery.discover(map(Path, paths), problems):
        path = source.path
        with problems.contained():
            if source.kind == "tac":
                keep(tac.read(path))
                continue
            data = files.read_bytes(path)
            form = _form(path, data)
            file = xml_tree.parse(data, path, problems) if form == "xml" else None
            if file and file.root.tag != "DOC":
                keep(read_topic(file, len(added), progress), file.root.sourceline)
                continue
            if file:
                loose.add_xml(file)
            elif form == "jsonl":
                loose.add_json_lines(files.decode(data, path, problems), path)
            else:
                loose.add_text(files.decode(data, path, problems), source)
            loose_paths.append(source.given)
    if loose_paths:
        with problems.contained():
            topic = loose.topic(loose_paths, progress)
            keep(replace(topic, source=_home(loose_paths[0], set(map(Path, paths)))))
    return [_with_hypotheses(topic, added) for topic in topics.values()]


def _home(first: Path, named: set[Path]) -> Path:
    """What loose documents' notes go with. Having none of its own, `dir/*` takes those of `dir`."""
    own, shared = (first.parent / name for name in (first.name + files.NOTES_ENDING, files.FOLDER_NOTES))
    return first.parent if shared in named and own not in named else first


def _form(path: Path, data: bytes) -> str:
    suffix, opening = path.suffix.lower(), files.opening(data)
    if suffix == ".xml" or opening.startswith((b"<?xml", b"<topic")):
        return "xml"
    if suffix in discovery.TEXT:
        return "text"
    if suffix in discovery.JSON_LINES or opening.startswith(b'{"'):
        return "jsonl"
    if not suffix:
        return "text"
    raise InputError(f"cannot read {quoted(suffix)} files; give .xml, .txt, .md or .jsonl, or a folder", path)


def _cleaned(hypotheses: Sequence[str]) -> list[str]:
    # A string is a sequence too, and would be searched for letter by letter.
    texts = [hypotheses] if isinstance(hypotheses, str) else hypotheses
    limits.HYPOTHESES.enforce(len(texts), None)
    return list(map(statement, texts))


def _with_hypotheses(topic: Topic, texts: Sequence[str]) -> Topic:
    taken = {hypothesis.h_id for hypothesis in topic.hypotheses}
    fresh = (h_id for h_id in map(str, itertools.count(len(taken) + 1)) if h_id not in taken)
    return replace(topic, hypotheses=(*topic.hypotheses, *map(Hypothesis, fresh, texts)))

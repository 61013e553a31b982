"""From paths to topics."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.references import Resolver
from discourse_tui.engine.core.topic import Hypothesis, Topic
from discourse_tui.engine.formats import coreference, discovery, files, kinds, limits, record_files, xml_tree
from discourse_tui.engine.formats.files import PathLike
from discourse_tui.engine.formats.labelled import is_labelled, read_labelled
from discourse_tui.engine.formats.language import language_warning
from discourse_tui.engine.formats.loose import LooseDocuments
from discourse_tui.engine.formats.problems import Problem, Problems, summary
from discourse_tui.engine.formats.records import names_in
from discourse_tui.engine.formats.tac import TacReader
from discourse_tui.engine.formats.text import clean, quoted
from discourse_tui.engine.formats.topic_reader import read_topic
from discourse_tui.models.progress import Progress, silent


def load(
    *paths: PathLike,
    hypotheses: Sequence[str] = (),
    references: PathLike | Resolver | None = None,
    exclude: Iterable[PathLike] = (),
    progress: Progress = silent,
) -> list[Topic]:
    """Reads files and folders as topics. What was skipped or assumed is in each topic's `warnings`.

    Args:
        paths: Topics, TAC sets, labelled tables, CoNLL files, documents, or folders of these. `-` is
            standard input. All loose documents together make one topic, which comes last.
        hypotheses: Statements to add to every topic, unjudged.
        references: Chains that take the built-in resolver's place. Either a CorefUD file, a CoNLL-2012 file,
            a topic with `REF` or a folder of these, matched to the documents by their text; or a function,
            as `engine.core.references.Resolver` describes it.
        exclude: Files to leave out of the folders, such as a summary that lies beside its sources.
        progress: Called with a stage's name, the steps done and the steps in all, during slow work.

    Raises:
        InputError: At the first fault, with its file and line.
    """
    topics = read_topics(paths, hypotheses, Problems(), progress, exclude)
    return topics if references is None else coreference.with_references(topics, references)


def statement(typed: str) -> str:
    """A hypothesis as it is kept. Raises `InputError` if it cannot be one."""
    if not (text := clean(typed)):
        raise InputError("a hypothesis is empty; give a statement to search for")
    limits.SENTENCE_LENGTH.enforce(len(text), None)
    return text


def read_topics(
    paths: Sequence[PathLike],
    hypotheses: Sequence[str],
    problems: Problems,
    progress: Progress,
    exclude: Iterable[PathLike] = (),
) -> list[Topic]:
    loader = _Loader(_cleaned(hypotheses), problems, progress)
    named = list(map(Path, paths))
    for source in discovery.discover(named, problems, map(Path, exclude)):
        loader.read(source)
    return loader.topics(named)


class _Loader:
    def __init__(self, added: list[str], problems: Problems, progress: Progress) -> None:
        self._added, self._problems, self._progress = added, problems, progress
        self._tac = TacReader(problems, len(added), progress)
        self._loose = LooseDocuments(problems, added, progress)
        self._topics: dict[str, Topic] = {}
        self._claimed: set[Problem] = set()
        """The warnings about topics' own files. The rest, such as skipped files, go on every topic."""

    def read(self, source: discovery.Source) -> None:
        earlier = len(self._problems.found)
        with self._problems.contained(), self._problems.skipping(source.path != source.given):
            topics = list(self._topics_in(source))
            if own := self._problems.found[earlier:] if topics else []:
                self._claimed.update(own)
            warnings = summary(own)
            for topic, line in topics:
                self._keep(replace(topic, warnings=warnings), line)

    def topics(self, named: Sequence[Path]) -> list[Topic]:
        if self._loose.given:
            with self._problems.contained():
                self._keep(replace(self._loose.topic(), source=_home(self._loose.given[0], named)))
        general = [problem for problem in self._problems.found if problem not in self._claimed]
        shared = summary(general)
        if named and not self._topics and all(one.severity == "warning" for one in self._problems.found):
            self._problems.error(f"nothing could be read: {'; '.join(shared[:3])}", None)
        return [
            _with_hypotheses(replace(topic, warnings=(*shared, *topic.warnings)), self._added)
            for topic in self._topics.values()
        ]

    def _topics_in(self, source: discovery.Source) -> Iterator[tuple[Topic, int | None]]:
        """Each with its line. Loose documents are put by, for the topic that they make together."""
        path, problems, added = source.path, self._problems, len(self._added)
        if source.kind == "tac":
            yield self._tac.read(path), None
            return
        data = files.read_bytes(path)
        kind = kinds.kind_of(path, data)
        if kind == "conll":
            yield coreference.read_topic(path), None
        elif kind == "xml":
            file = xml_tree.parse(data, path, problems)
            if file.root.tag == "DOC":
                self._loose.add_xml(file, source)
            else:
                yield read_topic(file, added, self._progress), file.root.sourceline
        elif kind in ("json", "csv"):
            records = record_files.read(kind, files.decode(data, path, problems), path, problems)
            kinds.refuse_results(names_in(records), path)
            if is_labelled(names_in(records)):
                for topic in read_labelled(records, path, added, problems, self._progress):
                    yield topic, None
            else:
                self._loose.add_records(records, source)
        else:
            self._loose.add_file(kind, data, source)

    def _keep(self, topic: Topic, line: int | None = None) -> None:
        if not topic.places:
            raise InputError("no sentences to search", topic.source)
        limits.enforce_size(len(topic.places), len(topic.hypotheses) + len(self._added), topic.source)
        if other := self._topics.get(topic.t_id):
            message = f"duplicate topic id {quoted(topic.t_id)}, also in {other.source}"
            raise InputError(f"{message}; change one id, or open them apart", topic.source, line)
        if foreign := language_warning(_with_hypotheses(topic, self._added)):
            self._problems.warn(foreign, topic.source)
            self._claimed.add(warning := self._problems.found[-1])
            topic = replace(topic, warnings=(*topic.warnings, *summary([warning])))
        self._topics[topic.t_id] = topic


def _home(first: Path, named: Sequence[Path]) -> Path:
    """What loose documents' notes go with. Having none of its own, `dir/*` takes those of `dir`."""
    own, shared = (first.parent / name for name in (first.name + files.NOTES_ENDING, files.FOLDER_NOTES))
    return first.parent if shared in named and own not in named else first


def _cleaned(hypotheses: Sequence[str]) -> list[str]:
    # A string is a sequence too, and would be searched for letter by letter.
    texts = [hypotheses] if isinstance(hypotheses, str) else hypotheses
    limits.HYPOTHESES.enforce(len(texts), None)
    return list(map(statement, texts))


def _with_hypotheses(topic: Topic, texts: Sequence[str]) -> Topic:
    taken = {hypothesis.h_id for hypothesis in topic.hypotheses}
    fresh = (h_id for h_id in map(str, itertools.count(len(taken) + 1)) if h_id not in taken)
    return replace(topic, hypotheses=(*topic.hypotheses, *map(Hypothesis, fresh, texts)))

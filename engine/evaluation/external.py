"""Another system's output as results, to be browsed and compared like our own."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.result import Flags, Result, mask
from discourse_tui.engine.core.topic import SentenceKey, Topic
from discourse_tui.engine.formats import ScoredPair, files, read_scores
from discourse_tui.engine.formats.scores import submitted_topics
from discourse_tui.engine.formats.text import quoted

_TOPICS_NAMED = 3


@dataclass(frozen=True, eq=False)
class _OutsideResult(Result):
    """Its contradictions are the file's own decisions, which need not follow from any one threshold."""

    contradicting: Mapping[str, frozenset[SentenceKey]] = field(default_factory=dict)
    """By `h_id`."""

    @cached_property
    def contradicts(self) -> Flags:
        listed = [self.contradicting.get(one.h_id, frozenset()) for one in self.topic.hypotheses]
        return mask(self.topic, listed) & self.paired & ~self.entails


def read_results(path: files.PathLike, topics: Sequence[Topic]) -> list[Result]:
    """One for each topic, with the file's own decisions. A pair that it does not list does not entail.

    The file may hold other topics too, but it must hold all of these.
    """
    path = Path(path)
    by_topic: dict[str, list[ScoredPair]] = defaultdict(list)
    for pair in read_scores(path, topics):
        by_topic[pair.topic].append(pair)
    if any(topic.t_id not in by_topic for topic in topics):
        listed = list(dict.fromkeys([*by_topic, *submitted_topics(path, topics)]))
        if absent := [topic.t_id for topic in topics if topic.t_id not in listed]:
            message = f"no scores for the topic {_named(absent)}; it has {_named(listed) or 'none'}"
            raise InputError(f"{message}. Open only the topics that it scores", path)
    contradictions = any(map(_looked_for_contradictions, by_topic.values()))
    return [result_of(topic, by_topic[topic.t_id], path, contradictions=contradictions) for topic in topics]


def result_of(
    topic: Topic, pairs: Iterable[ScoredPair], path: Path | None = None, *, contradictions: bool = False
) -> Result:
    """`path` is only for messages. `contradictions` says that the system scores them, if `pairs` do not."""
    pairs = list(pairs)
    rows = {hypothesis.h_id: row for row, hypothesis in enumerate(topic.hypotheses)}
    scores = np.zeros((len(rows), len(topic.places)), dtype=np.float32)
    entails = np.zeros(scores.shape, dtype=np.bool_)
    contradiction = np.zeros_like(scores)
    contradicting: dict[str, set[SentenceKey]] = defaultdict(set)
    letters = [_letters(place.sentence.text) for place in topic.places]
    for pair in pairs:
        row, column = rows.get(pair.h_id), topic.columns.get((pair.doc_id, pair.s_id))
        if row is None:
            message = f"the topic {quoted(topic.t_id)} has no hypothesis {quoted(pair.h_id)}"
            raise InputError(
                f"{message}; give the --hypothesis or --notes that these scores were made with", path
            )
        if column is None:
            raise _mismatch(topic, f"no {_sentence(pair)}", path)
        given = pair.sentence
        if given and given != topic.places[column].sentence.text and _letters(given) != letters[column]:
            raise _mismatch(topic, f"other words than {quoted(given)} as {_sentence(pair)}", path)
        scores[row, column], entails[row, column] = pair.score, pair.entails
        contradiction[row, column] = pair.contradicts if pair.contradiction is None else pair.contradiction
        if pair.contradicts:
            contradicting[pair.h_id].add(topic.places[column].key)
    paired = mask(topic, [hypothesis.candidates for hypothesis in topic.hypotheses])
    return _OutsideResult(
        topic,
        None,
        scores[None],
        entails & paired,
        contradiction=contradiction if contradictions or _looked_for_contradictions(pairs) else None,
        contradicting={h_id: frozenset(keys) for h_id, keys in contradicting.items()},
    )


def _looked_for_contradictions(pairs: Iterable[ScoredPair]) -> bool:
    """A list of only the entailing pairs says nothing of them, and must not get a recall of 0."""
    return any(not pair.entails and (pair.contradicts or pair.contradiction is not None) for pair in pairs)


def _letters(text: str) -> str:
    """What survives another system's tokeniser and a spreadsheet's encoding."""
    return re.sub(r"[^A-Za-z0-9]", "", text).lower()


def _sentence(pair: ScoredPair) -> str:
    return f"sentence {quoted(pair.s_id)} in document {quoted(pair.doc_id)}"


def _mismatch(topic: Topic, found: str, path: Path | None) -> InputError:
    message = f"the topic {quoted(topic.t_id)} has {found}; these scores were made from another version of it"
    return InputError(message, path)


def _named(ids: Sequence[str]) -> str:
    more = f" and {len(ids) - _TOPICS_NAMED} more" if len(ids) > _TOPICS_NAMED else ""
    return ", ".join(map(quoted, ids[:_TOPICS_NAMED])) + more

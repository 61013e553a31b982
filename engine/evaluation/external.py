"""Another system's output as results, to be browsed and compared like our own."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.result import Result, mask
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.formats import ScoredPair, files, read_scores
from discourse_tui.engine.formats.scores import submitted_topics
from discourse_tui.engine.formats.text import quoted

_TOPICS_NAMED = 3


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
    return [result_of(topic, by_topic[topic.t_id], path) for topic in topics]


def result_of(topic: Topic, pairs: Iterable[ScoredPair], path: Path | None = None) -> Result:
    """`path` is only for messages."""
    rows = {hypothesis.h_id: row for row, hypothesis in enumerate(topic.hypotheses)}
    scores = np.zeros((len(rows), len(topic.places)), dtype=np.float32)
    entails = np.zeros(scores.shape, dtype=np.bool_)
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
    paired = mask(topic, [hypothesis.candidates for hypothesis in topic.hypotheses])
    return Result(topic, None, scores[None], entails & paired)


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

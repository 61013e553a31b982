"""Lays a topic's pairs out as a table, whose slow columns are computed when they are asked for."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.reading import Reading
from discourse_tui.engine.core.result import mask
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Hypothesis, Topic
from discourse_tui.engine.entailment.table import UNJUDGED, Answer, Table
from discourse_tui.engine.evidence.columns import Evidence
from discourse_tui.engine.pipeline.topic_cache import TopicCache
from discourse_tui.models.nli import Pair, log_odds

_SURE = 3.0


def counted_lines(topic: Topic) -> NDArray[np.intp]:
    """The line, counted through all documents, of each of the topic's columns."""
    return np.flatnonzero([line.s_id is not None for document in topic.documents for line in document.lines])


def table(study: TopicCache, topic: Topic, hypotheses: Sequence[Hypothesis], settings: Settings) -> Table:
    """Of `settings`, only `embeddings` and `gold-refs` matter here."""
    lines, counted = len(study.lines), counted_lines(topic)

    def ask(rows: NDArray[np.intp], settings: Settings) -> NDArray[np.float16]:
        readings = [
            study.reading(hypotheses[row // lines].text, row % lines, settings) for row in rows.tolist()
        ]
        answers = np.full((len(rows), len(Answer)), np.nan, dtype=np.float16)
        answers[:, Answer.SAID] = [reading.said for reading in readings]
        if "nli" in settings:
            asked = questions(study, readings)
            # Where only the second is asked, its answer stands for both.
            for answer, which in ((Answer.ASSERTED, 0), (Answer.WHOLE, -1)):
                answers[:, answer] = log_odds(study.logits([pairs[which] for pairs in asked]))
        return answers

    paired = np.zeros((len(hypotheses), lines), dtype=np.bool_)
    paired[:, counted] = mask(topic, [hypothesis.candidates for hypothesis in hypotheses])
    labels = np.zeros(paired.shape, dtype=np.int8)
    labels[:, counted] = mask(topic, [hypothesis.entailing for hypothesis in hypotheses])
    labels[[not hypothesis.judged for hypothesis in hypotheses]] = UNJUDGED
    return Table(
        evidence=Evidence.join([study.evidence(hypothesis.text, settings) for hypothesis in hypotheses]),
        paired=paired.ravel(),
        labels=labels.ravel(),
        bm25=lambda: np.concatenate([study.bm25(hypothesis.text) for hypothesis in hypotheses]),
        ask=ask,
    )


def questions(study: TopicCache, readings: Sequence[Reading]) -> list[tuple[Pair, ...]]:
    """What is asked of each: both questions, or the second alone where its answer leaves no doubt."""
    whole = log_odds(study.logits([reading.questions[1] for reading in readings]))
    doubts = zip(readings, np.abs(whole) < _SURE, strict=True)
    return [reading.questions if doubt else reading.questions[1:] for reading, doubt in doubts]

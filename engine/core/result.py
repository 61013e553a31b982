"""The scores of one topic under one setting."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.pair import ScoredPair
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import SentenceKey, Topic

Flags = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Result:
    """Arrays are by hypothesis and column, in the order of `topic.hypotheses` and `topic.places`."""

    topic: Topic
    settings: Settings | None
    """None for another system's scores."""
    runs: NDArray[np.float32]
    """Scores from 0 to 1, by run first. There is one run, or five with the oracle."""
    allowed: Flags
    """The pairs that may entail: all but those that retrieval cut, or that another system said do not."""
    trained_threshold: float = 0.0
    left_out: tuple[str, ...] = ()
    """The training topics that were kept out of the fit because they share text with this one."""
    contradiction: NDArray[np.float32] | None = None
    """How likely each pair is to contradict; None for a system that does not score that."""
    contradiction_threshold: float = 0.5

    @property
    def scores(self) -> NDArray[np.float32]:
        return np.asarray(self.runs[0])

    @property
    def threshold(self) -> float:
        moved = self.settings.threshold if self.settings else None
        return self.trained_threshold if moved is None else moved

    @cached_property
    def decisions(self) -> Flags:
        """By run first."""
        return (self.runs >= np.float32(self.threshold)) & self.allowed

    @property
    def entails(self) -> Flags:
        return np.asarray(self.decisions[0])

    @cached_property
    def contradicts(self) -> Flags:
        """No pair both entails and contradicts."""
        if self.contradiction is None:
            return np.zeros_like(self.allowed)
        return (self.contradiction >= np.float32(self.contradiction_threshold)) & self.paired & ~self.entails

    @cached_property
    def gold_contradicts(self) -> Flags:
        return self.paired & mask(self.topic, [h.contradicting for h in self.topic.hypotheses])

    @cached_property
    def paired(self) -> Flags:
        """False where a hypothesis has candidates and the sentence is not one of them."""
        return mask(self.topic, [hypothesis.candidates for hypothesis in self.topic.hypotheses])

    @cached_property
    def gold(self) -> Flags:
        """A gold pair outside the candidates is one too: it cannot be found, so it counts as missed."""
        return mask(self.topic, [hypothesis.entailing for hypothesis in self.topic.hypotheses])

    @cached_property
    def judged(self) -> Flags:
        """The pairs that enter F1."""
        unlabelled = mask(self.topic, [hypothesis.left_out_of_f1 for hypothesis in self.topic.hypotheses])
        return (self.paired | self.gold) & ~unlabelled

    def with_threshold(self, threshold: float | None) -> Self:
        return replace(self, settings=self.settings and replace(self.settings, threshold=threshold))

    def of_hypotheses(self, rows: Sequence[int]) -> Self:
        """The part that is about some of the topic's hypotheses."""
        rows = list(rows)
        return replace(
            self,
            topic=replace(self.topic, hypotheses=tuple(self.topic.hypotheses[row] for row in rows)),
            runs=self.runs[:, rows],
            allowed=self.allowed[rows],
            contradiction=None if self.contradiction is None else self.contradiction[rows],
        )

    def pairs(self, *, everything: bool = False) -> Iterator[ScoredPair]:
        """The entailing pairs, or every pair, by hypothesis and then in reading order."""
        for row, column in np.argwhere(self.paired if everything else self.entails).tolist():
            yield self.pair(row, column)

    def pair(self, row: int, column: int) -> ScoredPair:
        place = self.topic.places[column]
        return ScoredPair(
            self.topic.t_id,
            self.topic.hypotheses[row].h_id,
            *place.key,
            round(float(self.scores[row, column]), 6),
            bool(self.entails[row, column]),
            bool(self.gold[row, column]) if self.judged[row, column] else None,
            place.sentence.text,
            self.topic.hypotheses[row].text,
            None if self.contradiction is None else round(float(self.contradiction[row, column]), 6),
            bool(self.contradicts[row, column]),
        )


def mask(topic: Topic, rows: Sequence[frozenset[SentenceKey] | None]) -> Flags:
    """A row of the topic's columns for each set of sentences. None stands for all of them."""
    columns = topic.columns
    flags = np.zeros((len(rows), len(columns)), dtype=np.bool_)
    for row, keys in zip(flags, rows, strict=True):
        # A topic that was cut down may still be judged on sentences that it no longer has.
        row[slice(None) if keys is None else [columns[key] for key in keys if key in columns]] = True
    return flags


def judged_pairs(results: Sequence[Result], run: int = 0) -> tuple[NDArray[np.float32], Flags, Flags]:
    """The score, the decision and the label of every pair that enters F1, end to end."""
    return (
        np.concatenate([result.runs[run][result.judged] for result in results]),
        np.concatenate([result.decisions[run][result.judged] for result in results]),
        np.concatenate([result.gold[result.judged] for result in results]),
    )

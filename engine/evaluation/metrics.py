"""Precision, recall and F1 in percent, micro and macro (Mirkin et al., Tables 1 and 2)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.result import Flags, Result, judged_pairs


class Average(NamedTuple):
    precision: float
    recall: float
    f1: float

    @classmethod
    def of(cls, precision: float, recall: float) -> Self:
        return cls(precision, recall, 2 * precision * recall / (precision + recall or 1))

    @classmethod
    def of_counts(cls, right: int, predicted: int, gold: int) -> Self:
        return cls.of(100 * (right / (predicted or 1)), 100 * (right / (gold or 1)))


@dataclass(frozen=True)
class Evaluation:
    """With the oracle, each figure is the mean of its runs."""

    pairs: int
    positives: int
    average_precision: float
    micro: Average
    by_topic: Average
    by_hypothesis: Average
    spread: float = 0.0
    """The standard deviation of micro F1 over the oracle's runs."""
    contradiction: Average | None = None
    """Micro, over the topics that mark contradictions. None if there are none, or none is scored."""

    def as_dict(self) -> dict[str, object]:
        return {name: v._asdict() if isinstance(v, Average) else v for name, v in vars(self).items()}


class Curve(NamedTuple):
    """At each distinct score, from the highest down."""

    thresholds: NDArray[np.floating]
    precision: NDArray[np.floating]
    recall: NDArray[np.floating]


_totals: WeakKeyDictionary[Result, list[list[int]]] = WeakKeyDictionary()


def evaluate(results: Result | Sequence[Result]) -> Evaluation | None:
    """None when no pair is judged."""
    judged = [r for r in ([results] if isinstance(results, Result) else results) if r.judged.any()]
    if not judged:
        return None
    by_topic, by_hypothesis, ranking = [], [], []
    for run in range(min(len(result.runs) for result in judged)):
        counts = [tally(result, run) for result in judged]
        by_hypothesis.append(_average(np.concatenate(counts)))
        by_topic.append(_average(np.array([one.sum(axis=0) for one in counts])))
        scores, _, gold = judged_pairs(judged, run)
        ranking.append(average_precision(scores, gold))
    overall, spread = micro(*judged)
    return Evaluation(
        pairs=len(gold),
        positives=int(gold.sum()),
        average_precision=float(np.mean(ranking)),
        micro=overall,
        by_topic=_mean(by_topic),
        by_hypothesis=_mean(by_hypothesis),
        spread=spread,
        contradiction=contradiction(*judged),
    )


def contradiction(*results: Result) -> Average | None:
    if not (marked := [one for one in results if judges_contradictions(one)]):
        return None
    found = np.concatenate([one.contradicts[one.judged] for one in marked])
    gold = np.concatenate([one.gold_contradicts[one.judged] for one in marked])
    return Average.of_counts(*(int(flags.sum()) for flags in (found & gold, found, gold)))


def judges_contradictions(result: Result) -> bool:
    """Whether the system scores them and the topic marks them."""
    return result.contradiction is not None and result.topic.marks_contradictions


def micro(*results: Result) -> tuple[Average, float]:
    """The mean of the runs, and the standard deviation of their F1. Quick enough to follow a key."""
    for result in results:
        if result not in _totals:
            _totals[result] = [tally(result, run).sum(axis=0).tolist() for run in range(len(result.runs))]
    runs = []
    for totals in zip(*(_totals[result] for result in results), strict=False):
        runs.append(Average.of_counts(*map(sum, zip(*totals, strict=True))))
    return _mean(runs), float(np.std([run.f1 for run in runs]))


def precision_recall(scores: NDArray[np.floating], gold: Flags) -> Curve:
    """Written here because importing scikit-learn would take longer than the rest of a warm start."""
    order = np.argsort(-scores, kind="stable")
    ends = np.flatnonzero(np.diff(scores[order], append=-np.inf))
    right = np.cumsum(gold[order])[ends]
    return Curve(scores[order][ends], 100 * right / (ends + 1), 100 * right / max(gold.sum(), 1))


def average_precision(scores: NDArray[np.floating], gold: Flags) -> float:
    curve = precision_recall(scores, gold)
    return float(np.diff(curve.recall, prepend=0) @ curve.precision / 100)


def tally(result: Result, run: int) -> NDArray[np.int64]:
    """By hypothesis: right, predicted and gold."""
    predicted, gold = result.decisions[run] & result.judged, result.gold & result.judged
    return np.column_stack([flags.sum(axis=1) for flags in (predicted & gold, predicted, gold)])


def _average(counts: NDArray[np.int64]) -> Average:
    """A group with no prediction stays out of the mean precision, and one with no gold out of the recall."""
    right, *totals = counts.T
    means = (100 * float(np.mean(right[n > 0] / n[n > 0])) if n.any() else 0.0 for n in totals)
    return Average.of(*means)


def _mean(runs: Sequence[Average]) -> Average:
    return Average(*np.mean(runs, axis=0).tolist())

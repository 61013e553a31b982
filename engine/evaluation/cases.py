"""Judged pairs by how they came out: false, missed or right."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from discourse_tui.engine.core.result import Flags, Result
from discourse_tui.engine.evaluation.outcomes import Outcome, outcome
from discourse_tui.engine.formats import ScoredPair

ERRORS: tuple[Outcome, ...] = ("false", "missed")


class Case(NamedTuple):
    topic: int
    row: int
    column: int
    """The pair is at `results[topic].scores[row, column]`."""
    outcome: Outcome | None
    """None for a pair that was rightly refused."""
    hypothesis: str
    pair: ScoredPair

    @property
    def confidence(self) -> float:
        """How sure the system was of its decision, from 0 to 1."""
        return self.pair.score if self.pair.entails else round(1 - self.pair.score, 6)

    def as_dict(self) -> dict[str, object]:
        """The fields that `search` writes, and more."""
        more = {
            "hypothesis": self.hypothesis,
            "outcome": self.outcome or "rejected",
            "confidence": self.confidence,
        }
        return self.pair._asdict() | more


def cases(results: Sequence[Result], outcomes: Collection[Outcome] = (*ERRORS, "right")) -> list[Case]:
    """The most confident first. Sort them for reading order."""
    found = [
        case
        for number, result in enumerate(results)
        for entails, gold in product((True, False), repeat=2)
        if outcome(entails, gold) in outcomes
        for case in cases_at(number, result, (result.entails == entails) & (result.gold == gold))
    ]
    return sorted(found, key=lambda case: (-case.confidence, case[:3]))


def wrong(result: Result) -> Flags:
    return result.judged & (result.entails ^ result.gold)


def cases_at(number: int, result: Result, chosen: Flags) -> Iterator[Case]:
    """The judged pairs among `chosen`, in reading order."""
    for row, column in np.argwhere(chosen & result.judged).tolist():
        pair = result.pair(row, column)
        hypothesis = result.topic.hypotheses[row].text
        yield Case(number, row, column, outcome(pair.entails, pair.gold), hypothesis, pair)

"""Judged pairs by how they came out: false, missed or right."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import Literal, NamedTuple

import numpy as np

from discourse_tui.engine.core.result import Flags, Result
from discourse_tui.engine.evaluation.metrics import judges_contradictions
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
    relation: Literal["entailment", "contradiction"] = "entailment"
    """Which of the two decisions on the pair has the outcome."""

    @property
    def score(self) -> float:
        return self.pair.score if self.relation == "entailment" else self.pair.contradiction or 0.0

    @property
    def confidence(self) -> float:
        """How sure the system was of its decision, from 0 to 1."""
        decided = self.pair.entails if self.relation == "entailment" else self.pair.contradicts
        return self.score if decided else round(1 - self.score, 6)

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
    return _most_confident_first(found)


def errors(results: Sequence[Result]) -> list[Case]:
    """Of entailment and of contradiction, the most confident first. A pair that has both counts once."""
    found = cases(results, ERRORS)
    for number, result in enumerate(results):
        if judges_contradictions(result):
            mistaken = (result.contradicts ^ result.gold_contradicts) & ~wrong(result)
            found += (
                case._replace(
                    outcome="false" if case.pair.contradicts else "missed", relation="contradiction"
                )
                for case in cases_at(number, result, mistaken)
            )
    return _most_confident_first(found)


def contradictions(results: Sequence[Result]) -> list[Case]:
    """The pairs that were found to contradict, judged or not, the most confident first."""
    found = []
    for number, result in enumerate(results):
        for row, column in np.argwhere(result.contradicts).tolist():
            pair, mark = result.pair(row, column), contradiction_outcome(result, row, column)
            found.append(Case(number, row, column, mark, pair.hypothesis, pair, "contradiction"))
    return _most_confident_first(found)


def contradiction_outcome(result: Result, row: int, column: int) -> Outcome:
    """Of a pair that was found to contradict. One labelled as entailing is false in any topic."""
    at = row, column
    if not (result.judged[at] and (result.topic.marks_contradictions or result.gold[at])):
        return "found"
    return "right" if result.gold_contradicts[at] else "false"


def wrong(result: Result) -> Flags:
    return result.judged & (result.entails ^ result.gold)


def cases_at(number: int, result: Result, chosen: Flags) -> Iterator[Case]:
    """The judged pairs among `chosen`, in reading order."""
    for row, column in np.argwhere(chosen & result.judged).tolist():
        pair = result.pair(row, column)
        hypothesis = result.topic.hypotheses[row].text
        yield Case(number, row, column, outcome(pair.entails, pair.gold), hypothesis, pair)


def _most_confident_first(found: list[Case]) -> list[Case]:
    return sorted(found, key=lambda case: (-case.confidence, case[:3]))

"""How a result's decisions stand against gold and against another result, in the forms the views need."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple
from weakref import WeakKeyDictionary

from discourse_tui.engine.evaluation.outcomes import Outcome, outcome
from discourse_tui.tui.app.state.identity import Same
from discourse_tui.tui.app.state.state import State

if TYPE_CHECKING:
    from discourse_tui.engine.core.result import Result
    from discourse_tui.engine.evaluation.metrics import Average

Mark = (
    Outcome
    | Literal["gold", "fixed", "broke", "gained", "lost", "unpaired", "contradicts", "overlooked", "cited"]
)
"""`overlooked` is a contradiction in gold that the system did not find.

`cited` is part of a verdict's evidence, although it is not found on its own.
"""


class Cell(NamedTuple):
    """One pair as it is drawn."""

    score: float | None = None
    mark: Mark | None = None
    change: float | None = None
    """From the pinned score."""
    contradiction: float | None = None
    """Its score, if the pair is found to contradict."""


class Tally(NamedTuple):
    """Numbers of sentences. All but the first count only judged pairs."""

    found: int
    right: int
    false: int
    missed: int


_tallies: WeakKeyDictionary[Result, list[Tally]] = WeakKeyDictionary()
_micros: WeakKeyDictionary[Result, tuple[Average, float]] = WeakKeyDictionary()


class Cells:
    """One hypothesis's pairs, by column: the selected one's, unless a row is given."""

    def __init__(self, state: State, row: int | None = None, *, compared: bool = True) -> None:
        self._row = state.row if row is None else row
        self._hypothesis = hypothesis = state.topic.hypotheses[self._row] if state.hypothesis else None
        self._result, self._places = state.result if hypothesis else None, state.topic.places
        self._judged = bool(hypothesis and hypothesis.judged and not state.hide_gold)
        self._labels = not state.hide_gold
        """A label given to a hypothesis that is not yet fully judged is shown too."""
        self._pinned, self._pinned_row = pinned(state) if compared else None, None
        if self._pinned and hypothesis:
            self._pinned_row = _rows(self._pinned).get(hypothesis.h_id)
        one = state.verification if row is None else None
        self._cited = {*one.evidence, *one.against} if one else set()
        self._key = (one, self._result, self._row, self._labels, self._pinned, Same(state.topic))

    def of(self, columns: range) -> tuple[Cell, ...]:
        return _run(self, columns)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cells) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __getitem__(self, column: int) -> Cell:
        result, at = self._result, (self._row, column)
        if result is None:
            known = (
                self._judged and self._hypothesis and self._places[column].key in self._hypothesis.entailing
            )
            return Cell(mark="gold" if known else None)
        if not result.paired[at]:
            return Cell(mark="unpaired")
        score, entails, gold = float(result.scores[at]), bool(result.entails[at]), bool(result.gold[at])
        if self._pinned is None or self._pinned_row is None:
            mark: Mark | None = outcome(entails, gold if self._judged or (gold and self._labels) else None)
            if result.contradiction is not None and result.contradicts[at]:
                return Cell(score, mark or "contradicts", contradiction=float(result.contradiction[at]))
            overlooked = self._labels and result.contradiction is not None and result.gold_contradicts[at]
            return Cell(
                score, mark or ("overlooked" if overlooked else "cited" if column in self._cited else None)
            )
        at = (self._pinned_row, column)
        change = score - float(self._pinned.scores[at])
        if entails == self._pinned.entails[at]:
            return Cell(score, None, change)
        if self._judged:
            return Cell(score, "fixed" if entails == gold else "broke", change)
        return Cell(score, "gained" if entails else "lost", change)


@lru_cache(maxsize=256)
def _run(cells: Cells, columns: range) -> tuple[Cell, ...]:
    return tuple(cells[column] for column in columns)


def pinned(state: State) -> Result | None:
    return state.pinned.by_topic.get(state.topic.t_id) if state.pinned else None


def tally(result: Result) -> list[Tally]:
    """By hypothesis, of the run that is shown."""
    if result not in _tallies:
        from discourse_tui.engine.evaluation import metrics

        rows = zip(result.entails.sum(axis=1).tolist(), metrics.tally(result, 0).tolist(), strict=True)
        _tallies[result] = [
            Tally(found, right, predicted - right, gold - right) for found, (right, predicted, gold) in rows
        ]
    return _tallies[result]


def micro(*results: Result) -> tuple[Average, float]:
    """The engine's. A single result's is kept, as the panel and the curve ask for dozens in a frame."""
    if len(results) == 1 and results[0] in _micros:
        return _micros[results[0]]
    from discourse_tui.engine.evaluation import metrics

    figures = metrics.micro(*results)
    if len(results) == 1:
        _micros[results[0]] = figures
    return figures


@lru_cache(maxsize=32)
def contradiction(result: Result) -> Average | None:
    from discourse_tui.engine.evaluation import metrics

    return metrics.contradiction(result)


def f1(results: Sequence[Result | None]) -> float | None:
    """None until all are there."""
    present = [result for result in results if result]
    return micro(*present)[0].f1 if present and len(present) == len(results) else None


@lru_cache(maxsize=8)
def fixed_and_broken(result: Result, other: Result) -> tuple[int, int]:
    """Over the hypotheses that both have, by the labels of the first."""
    theirs = _rows(other)
    shared = {row: theirs[h_id] for h_id, row in _rows(result).items() if h_id in theirs}
    rows, entails = list(shared), result.entails[list(shared)]
    differ = (entails != other.entails[list(shared.values())]) & result.judged[rows]
    fixed = int((differ & (entails == result.gold[rows])).sum())
    return fixed, int(differ.sum()) - fixed


def _rows(result: Result) -> dict[str, int]:
    return {hypothesis.h_id: row for row, hypothesis in enumerate(result.topic.hypotheses)}

"""The pairs fixed and broken since the pin, under a verdict on whether that is more than noise."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation.command import label
from discourse_tui.tui.app.state import scope
from discourse_tui.tui.app.state.cells import Mark
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.workbench.page import Entry, Listing, PairsPage, Record, entry_of
from discourse_tui.tui.app.worker import jobs
from discourse_tui.tui.app.worker.jobs import Job

if TYPE_CHECKING:
    from discourse_tui.engine import Progress, System
    from discourse_tui.engine.core.result import Result
    from discourse_tui.engine.evaluation.cases import Case
    from discourse_tui.engine.evaluation.compare import Comparison

_FILTERS = ("changed", "fixed", "broken")
_HOW = "Press P to pin this setting, then change it: toggle a component, or pick a preset with 1 to 7."


class _Sides(NamedTuple):
    before: tuple[Result, ...]
    after: tuple[Result, ...]

    @property
    def job(self) -> Job:
        return Job(_compare, self.after[0].topic, *self)


def _sides(state: State) -> _Sides | None:
    """None until both have every topic."""
    pinned = state.pinned.by_topic if state.pinned else {}
    before = tuple(pinned[topic.t_id] for topic in scope.topics(state) if topic.t_id in pinned)
    after = tuple(scope.results(state).values())
    return _Sides(before, after) if len(before) == len(after) == len(scope.indices(state)) else None


class ComparePage(PairsPage):
    NAME, FILTERS = "compare", _FILTERS

    @classmethod
    def listing(cls, state: State) -> Listing:
        return _listing(state)

    def jobs(self) -> Iterator[Job]:
        state = self.state
        if state.pinned and not scope.without_gold(state):
            yield from scope.scoring(state)
            if isinstance(state.pin, Settings):
                yield from scope.scoring(state, state.pin)
            if sides := _sides(state):
                yield sides.job


def _listing(state: State) -> Listing:
    if reason := scope.without_gold(state):
        return Listing("compare", says=[reason])
    if not state.pinned:
        return Listing(
            "compare", says=["Press O to compare this system with the file." if state.outside else _HOW]
        )
    if not (sides := _sides(state)):
        return Listing("compare", says=[scope.unscored(state) or _pin_unscored(state)], complete=False)
    lists = _changes(sides, scope.indices(state))
    chosen, now = (
        state.pages.choices["compare"],
        state.outside.label if state.outside else label(state.settings),
    )
    failure = state.answers.failure(sides.job)
    comparison: Comparison | None = state.answers.get(sides.job)
    says = [failure.message if failure else "Testing the difference…", f"{state.pinned.label} → {now}"]
    if comparison:
        figures = (
            f"F1 {comparison.before:.1f} under {state.pinned.label} → {comparison.after:.1f} under {now}"
        )
        says = [comparison.verdict, figures]
    if state.pin == state.settings and not state.outside:
        says = [f"{now} is pinned. Now change the setting: toggle a component, or pick a preset with 1 to 7."]
    return Listing(_FILTERS[chosen], lists[chosen], says, counts=[*map(len, lists)])


def _pin_unscored(state: State) -> str:
    pin = state.pin
    for topic in scope.topics(state):
        if isinstance(pin, Settings) and (failure := state.answers.failure(jobs.score(topic, pin))):
            return f"No scores for {topic.t_id} under the pinned setting: {failure.message}."
    return "Scoring the pinned setting…"


@lru_cache(maxsize=4)
def _changes(sides: _Sides, indices: range) -> tuple[list[Entry], ...]:
    """By filter, with the largest change of score first."""
    from discourse_tui.engine.evaluation.compare import changes

    def before(case: Case) -> float:
        return round(float(sides.before[case.topic].scores[case.row, case.column]), 6)

    def record(case: Case, mark: Mark) -> Record:
        return case.as_dict() | {
            "change": "fixed" if mark == "fixed" else "broken",
            "pinned_score": before(case),
        }

    fixed, broken = changes(*sides)
    marked: list[tuple[Case, Mark]] = [*((c, "fixed") for c in fixed), *((c, "broke") for c in broken)]
    changed = [
        entry_of(case, indices[case.topic], mark)._replace(
            record=partial(record, case, mark), was=before(case)
        )
        for case, mark in sorted(marked, key=lambda one: -abs(one[0].pair.score - before(one[0])))
    ]
    return changed, *([entry for entry in changed if entry.mark == mark] for mark in ("fixed", "broke"))


def _compare(
    system: System, progress: Progress, first: Topic, before: tuple[Result, ...], after: tuple[Result, ...]
) -> Comparison | None:
    from discourse_tui.engine.evaluation.compare import compare

    return compare(before, after)

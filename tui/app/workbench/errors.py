"""The pairs by how they came out, and the walk through the errors."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from discourse_tui.tui.app.state import navigation, scope
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.workbench.page import Entry, Listing, PairsPage, entry_of, record
from discourse_tui.tui.app.worker.jobs import Job

if TYPE_CHECKING:
    from discourse_tui.engine import Result


class ErrorsPage(PairsPage):
    NAME = "errors"
    FILTERS = ("errors", "false", "missed", "right", "found", "contradicting")

    def jobs(self) -> Iterator[Job]:
        return scope.scoring(self.state)

    @classmethod
    def listing(cls, state: State) -> Listing:
        lists, unscored = _filtered(tuple(scope.results(state).items())), scope.unscored(state)
        if reason := scope.without_gold(state):
            found = [*lists["contradicting"], *(entry._replace(mark="found") for entry in lists["found"])]
            return Listing("found", found, [*filter(None, (reason, unscored))], not unscored)
        name = cls.FILTERS[state.pages.choices[cls.NAME]]
        says = [unscored] if unscored else [] if lists[name] else ["None under this setting."]
        return Listing(name, lists[name], says, not unscored, [len(lists[name]) for name in cls.FILTERS])


def step_error(state: State, step: int) -> None:
    """In reading order, through hypotheses and topics and round again."""
    if reason := scope.without_gold(state):
        return state.say(reason, warning=True)
    unscored, listed = scope.unscored(state), _filtered(tuple(scope.results(state).items()))["errors"]
    marks: dict[tuple[int, ...], object] = {(one.topic, one.row or 0, one.column): one.mark for one in listed}
    if not (errors := sorted(marks)):
        return state.say(unscored or "No errors under this setting.")
    index, row, column = error = navigation.beyond(errors, (state.index, state.row, state.column), step)
    state.select(index=index, row=row, column=column)
    return state.say(f"Error {errors.index(error) + 1} of {len(errors)}: {marks[error]}. {unscored}")


@lru_cache(maxsize=4)
def _filtered(results: tuple[tuple[int, Result], ...]) -> Mapping[str, list[Entry]]:
    """The most confident first."""
    from discourse_tui.engine.evaluation import cases

    def listed(found: Sequence[cases.Case]) -> list[Entry]:
        return [entry_of(case, results[case.topic][0]) for case in found]

    scored = [result for _, result in results]
    errors, right = listed(cases.errors(scored)), listed(cases.cases(scored, ["right"]))
    marks = {entry[:3]: entry.mark for entry in (*errors, *right)}
    found = [
        Entry(
            index,
            row,
            column,
            partial(record, result, row, column),
            marks.get((index, row, column), "found"),
            float(result.scores[row, column]),
        )
        for index, result in results
        for row, column in zip(*(axis.tolist() for axis in result.entails.nonzero()), strict=True)
    ]
    return {
        "errors": errors,
        **{mark: [entry for entry in errors if entry.mark == mark] for mark in ("false", "missed")},
        "right": right,
        "found": sorted(found, key=lambda entry: -(entry.score or 0)),
        "contradicting": [
            entry._replace(mark="contradicts", aside="") for entry in listed(cases.contradictions(scored))
        ],
    }

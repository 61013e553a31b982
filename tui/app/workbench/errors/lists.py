"""The pairs by how they came out, and the walk through the errors."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.workbench import scope
from discourse_tui.tui.app.workbench.pages.page import Entry, Listing, Page, entry_of, record

if TYPE_CHECKING:
    from discourse_tui.engine.core.result import Result

_FILTERS = ("errors", "false", "missed", "right", "found")


def step_error(state: State, step: int) -> None:
    """In reading order, through hypotheses and topics and round again."""
    if reason := scope.without_gold(state):
        return state.say(reason, warning=True)
    results, unscored = scope.results(state), scope.unscored(state)
    errors = sorted(_filtered(tuple(results.items()))["errors"], key=lambda entry: entry[:3])
    if not errors:
        return state.say(unscored or "No errors under this setting.")
    here = (state.index, state.row, state.column)
    order = range(len(errors))[::step]
    ahead = (n for n in order if (errors[n][:3] > here if step > 0 else errors[n][:3] < here))
    error = errors[number := next(ahead, order[0])]
    state.select(index=error.topic, row=error.row, column=error.column)
    return state.say(f"Error {number + 1} of {len(errors)}: {error.mark}. {unscored}")


def _listing(state: State) -> Listing:
    lists, unscored = _filtered(tuple(scope.results(state).items())), scope.unscored(state)
    if reason := scope.without_gold(state):
        found = [entry._replace(mark="found") for entry in lists["found"]]
        return Listing("found", found, [*filter(None, (reason, unscored))], not unscored)
    name = _FILTERS[state.bench.choices["errors"]]
    says = [unscored] if unscored else [] if lists[name] else ["None under this setting."]
    return Listing(name, lists[name], says, not unscored, [len(lists[name]) for name in _FILTERS])


@lru_cache(maxsize=4)
def _filtered(results: tuple[tuple[int, Result], ...]) -> Mapping[str, list[Entry]]:
    """The most confident first."""
    from discourse_tui.engine.evaluation.cases import cases

    judged = [entry_of(case, results[case.topic][0]) for case in cases([result for _, result in results])]
    marks = {entry[:3]: entry.mark for entry in judged}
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
        "errors": [entry for entry in judged if entry.mark != "right"],
        **{mark: [entry for entry in judged if entry.mark == mark] for mark in ("false", "missed", "right")},
        "found": sorted(found, key=lambda entry: -(entry.score or 0)),
    }


ERRORS = Page("errors", "Errors", scope.scoring, _listing, _FILTERS)

"""Errors by likely cause: the groups, their examples, and the toggle that fixes each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from discourse_tui.tui.app.look.text import signed
from discourse_tui.tui.app.panel import changes
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.work.jobs import Job
from discourse_tui.tui.app.workbench import scope
from discourse_tui.tui.app.workbench.comparing import pins
from discourse_tui.tui.app.workbench.pages.page import Listing, Page, Rows, entry_of, open_page

if TYPE_CHECKING:
    from discourse_tui.engine.evaluation.causes import Group, Remedy
    from discourse_tui.engine.evaluation.exhibits import Table


def groups(state: State) -> Sequence[Group]:
    return () if _obstacle(state) else state.answers.get(scope.job(state, _causes)) or ()


def why_no_groups(state: State) -> str:
    job = scope.job(state, _causes)
    none = "No errors under this setting." if state.answers.get(job) is not None else ""
    return _obstacle(state) or none or scope.waiting(state, job, "Explaining each error")


def chosen(state: State) -> Group | None:
    found = groups(state)
    return next((group for group in found if group.cause == state.bench.cause), found[0] if found else None)


def move(state: State, step: int) -> None:
    if group := chosen(state):
        found = groups(state)
        state.bench.cause = found[min(max(found.index(group) + step, 0), len(found) - 1)].cause
        state.changed()


def open_examples(state: State) -> None:
    if group := chosen(state):
        state.bench.cause = group.cause
        open_page(state, "examples")


def table(state: State) -> Table:
    from discourse_tui.engine.evaluation import causes

    return causes.table(groups(state), state.settings, state.answers.get(scope.job(state, _remedies)) or ())


def remedy(state: State, group: Group) -> Remedy | None:
    from discourse_tui.engine.evaluation.causes import best_remedy

    return best_remedy(group.cause, state.answers.get(scope.job(state, _remedies)) or ())


def advice(state: State, group: Group) -> str:
    job = scope.job(state, _remedies)
    if state.settings.decider != "classifier":
        return "This preset has no components to toggle."
    if state.answers.get(job) is None:
        return scope.waiting(state, job, "Trying each toggle")
    if not (best := remedy(state, group)):
        return "No single toggle makes these fewer."
    added = best.broken.get(group.cause) or "none"
    return (
        f"Turning {best.component} {'on' if best.on else 'off'} fixes {best.fixed[group.cause]} of these and "
        f"adds {added} like them; overall F1 moves by {signed(best.f1_change or 0)}. R tries it."
    )


def try_remedy(state: State) -> None:
    """With the present setting pinned, so that the comparison says what it did."""
    if not (group := chosen(state)):
        return
    if best := remedy(state, group):
        pins.pin(state, state.settings)
        changes.toggle(state, best.component)
        open_page(state, "compare")
    else:
        state.say(advice(state, group))


def _obstacle(state: State) -> str:
    outside = "Another system's scores have no explanations to read causes from. Press O for this system's."
    return scope.without_gold(state) or (outside if state.outside else "")


def _wishes(state: State) -> Iterator[Job]:
    if not _obstacle(state):
        yield from scope.scoring(state)
        yield scope.job(state, _causes)
        if groups(state) and state.settings.decider == "classifier":
            yield scope.job(state, _remedies)


def _examples(state: State) -> Listing:
    cause, found, indices = state.bench.cause, groups(state), scope.indices(state)
    entries = [
        entry_of(one.case, indices[one.case.topic])._replace(record=one.as_dict, aside=one.reason)
        for group in found
        if group.cause == cause
        for one in group.examples
    ]
    says = [] if entries else ["None has this cause now." if found else why_no_groups(state)]
    return Listing(cause, entries, says, bool(found))


def _rows(state: State) -> Rows:
    return Rows("causes", table(state).records())


def _causes(*arguments: Any) -> list[Group]:
    from discourse_tui.engine.evaluation.causes import causes

    return causes(*arguments)


def _remedies(*arguments: Any) -> list[Remedy]:
    from discourse_tui.engine.evaluation.causes import remedies

    return remedies(*arguments)


CAUSES = Page("causes", "Causes", _wishes, rows=_rows)
EXAMPLES = Page("examples", "Causes", _wishes, _examples)

"""Errors by likely cause: the groups, their examples, and the toggle that fixes each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil
from typing import TYPE_CHECKING, Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from discourse_tui.tui.app.state import pins, scope, switching
from discourse_tui.tui.app.state.state import State, within
from discourse_tui.tui.app.widgets.text import BLANK, at_most, fit, labelled, line, signed, wrap
from discourse_tui.tui.app.widgets.views import Drawn, Table
from discourse_tui.tui.app.workbench.page import Listing, PairsPage, Rows, entry_of
from discourse_tui.tui.app.worker.jobs import Job

if TYPE_CHECKING:
    from discourse_tui.engine.evaluation import exhibits
    from discourse_tui.engine.evaluation.causes import Group, Remedy

_LONGEST_BAR = 30
_EXAMPLES_SHOWN = 12


class CausesPage(PairsPage):
    """The table of causes or, in its place, the list of one cause's examples."""

    NAME = "causes"
    BINDINGS: ClassVar = [
        Binding("enter", "examples(True)", "examples"),
        Binding("enter", "app.perform('why')", "why"),
        Binding("R", "remedy", "remedy"),
        Binding("escape", "examples(False)", "back"),
    ]

    @classmethod
    def listing(cls, state: State) -> Listing:
        cause, found, indices = state.pages.cause, groups(state), scope.indices(state)
        examples = (
            one for group in found if state.pages.examples and group.cause == cause for one in group.examples
        )
        entries = [
            entry_of(one.case, indices[one.case.topic])._replace(record=one.as_dict, aside=one.reason)
            for one in examples
        ]
        says = (
            ["None has this cause now."] * (state.pages.examples and not entries)
            if found
            else [_why_none(state)]
        )
        return Listing(
            cause if state.pages.examples else "errors by likely cause", entries, says, bool(found)
        )

    @classmethod
    def rows(cls, state: State) -> Rows:
        return super().rows(state) if state.pages.examples else Rows("causes", _table(state).records())

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield Table(classes="upper")
        yield Drawn(self._details, "lower")

    def jobs(self) -> Iterator[Job]:
        state = self.state
        if not _obstacle(state):
            yield from scope.scoring(state)
            yield scope.job(state, _causes)
            if groups(state) and state.settings.decider == "classifier":
                yield scope.job(state, _remedies)

    def shows_pair(self) -> bool:
        return self.state.pages.examples

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return (
            parameters != (self.state.pages.examples,)
            if action == "examples"
            else super().check_action(action, parameters)
        )

    def action_examples(self, listed: bool) -> None:
        group = chosen(self.state)
        self.state.pages.examples = listed and group is not None
        self.state.pages.cause = group.cause if group else ""
        self.landing = True
        self.refresh_bindings()
        self.state.changed()

    def action_move(self, step: int) -> None:
        if self.state.pages.examples:
            super().action_move(step)
        elif group := chosen(self.state):
            found = groups(self.state)
            self.state.pages.cause = found[within(found.index(group) + step, len(found))].cause

    def action_remedy(self) -> None:
        """With the present setting pinned, so that the comparison says what it did."""
        state = self.state
        if (group := chosen(state)) and (best := remedy(state, group)):
            pins.pin(state, state.settings)
            state.pages.name = "compare"
            switching.toggle(state, best.component)
        elif group:
            state.say(_advice(state, group))

    def on_table_clicked(self, event: Table.Clicked) -> None:
        if not self.state.pages.examples and event.row < len(found := groups(self.state)):
            event.prevent_default()
            again, self.state.pages.cause = found[event.row] is chosen(self.state), found[event.row].cause
            self.action_examples(again)

    def sync(self) -> None:
        super().sync()
        state, look, found = self.state, self.look, groups(self.state)
        self.query(".upper, .lower").set(display=bool(found) and not state.pages.examples)
        if not (group := chosen(state)):
            return
        columns, rows = _table(state).shown()
        stacks = {column.key: [column.label, *texts] for column, *texts in zip(columns, *rows, strict=True)}
        numeric = {column.key for column in columns if column.form}

        def spare() -> int:
            return self.size.width - 1 - sum(max(map(len, stack)) + 2 for stack in stacks.values())

        if spare() < 0:  # The cause's summary says which of the two its errors are.
            stacks = {key: stack for key, stack in stacks.items() if key not in ("false", "missed")}
        drawn = [
            [line((text.rjust(max(map(len, stack)) * (key in numeric)), look.text)) for text in stack]
            for key, stack in stacks.items()
        ]
        if (room := min(spare() - 2, _LONGEST_BAR)) > 4:
            bars = ("━" * ceil(room * len(one.examples) / len(found[0].examples)) for one in found)
            drawn.insert(2, [BLANK, *(line((bar, look.accent)) for bar in bars)])
        table = self.query_one(".upper", Table)
        headings = [(line((stack[0].plain, look.dim)), max(map(len, stack))) for stack in drawn]
        table.fill(headings, zip(*(stack[1:] for stack in drawn), strict=True), drawn)
        table.point(found.index(group))

    def _details(self, width: int) -> list[Text]:
        from discourse_tui.engine.evaluation.causes import CAUSES

        look = self.look
        if not (group := chosen(self.state)):
            return []
        lines = wrap(
            [(f"{group.cause}. ".capitalize(), look.strong), (CAUSES[group.cause], look.text)], width
        )
        lines += wrap([(_advice(self.state, group), look.accent)], width)
        for example in group.examples[:_EXAMPLES_SHOWN]:
            parts = (example.case.pair.sentence, look.text), (example.reason, look.added)
            texts = [text for part in parts for text in at_most(wrap([part], width - 2), 2, width - 2)]
            hypothesis = fit(line((example.case.hypothesis, look.dim)), width - 2)
            shown = [BLANK, *labelled(look.mark(example.case.outcome), [hypothesis, *texts], 2)]
            lines += shown * (len(lines) + len(shown) <= self.query_one(".lower").size.height)
        return lines


def groups(state: State) -> Sequence[Group]:
    return () if _obstacle(state) else state.answers.get(scope.job(state, _causes)) or ()


def chosen(state: State) -> Group | None:
    found = groups(state)
    return next((group for group in found if group.cause == state.pages.cause), found[0] if found else None)


def remedy(state: State, group: Group) -> Remedy | None:
    from discourse_tui.engine.evaluation.causes import best_remedy

    return best_remedy(group.cause, state.answers.get(scope.job(state, _remedies)) or ())


def _table(state: State) -> exhibits.Table:
    from discourse_tui.engine.evaluation import causes

    return causes.table(groups(state), state.settings, state.answers.get(scope.job(state, _remedies)) or ())


def _why_none(state: State) -> str:
    job = scope.job(state, _causes)
    none = "No errors under this setting." if state.answers.get(job) is not None else ""
    return _obstacle(state) or none or scope.waiting(state, job, "Explaining each error")


def _advice(state: State, group: Group) -> str:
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


def _obstacle(state: State) -> str:
    outside = "Another system's scores have no explanations to read causes from. Press O for this system's."
    return scope.without_gold(state) or (outside if state.outside else "")


def _causes(*arguments: Any) -> list[Group]:
    from discourse_tui.engine.evaluation.causes import causes

    return causes(*arguments)


def _remedies(*arguments: Any) -> list[Remedy]:
    from discourse_tui.engine.evaluation.causes import remedies

    return remedies(*arguments)

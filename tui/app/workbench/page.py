"""What a page of the workbench is, and the kind of page that lists pairs."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import TabPane

from discourse_tui.engine.formats.text import counted
from discourse_tui.engine.notes.notes import flag
from discourse_tui.tui.app.state import scope
from discourse_tui.tui.app.state.cells import Mark
from discourse_tui.tui.app.state.identity import Same
from discourse_tui.tui.app.state.state import State, within
from discourse_tui.tui.app.widgets.host import View
from discourse_tui.tui.app.widgets.keys import both_ways
from discourse_tui.tui.app.widgets.text import (
    BLANK,
    capitalised,
    command,
    decimal,
    fit,
    joined,
    line,
    link,
    name_of,
    where,
    wrap,
)
from discourse_tui.tui.app.widgets.views import Drawn, Table

if TYPE_CHECKING:
    from discourse_tui.engine import Result
    from discourse_tui.engine.evaluation.cases import Case

Record = Mapping[str, object]

_LEAP, _BLOCK = 10, 100
"""A table holds one block of rows at a time, so that a list of thousands opens at once."""
_HYPOTHESES_FROM, _LONGEST_NAME = 130, 18


class Entry(NamedTuple):
    topic: int
    row: int | None
    """None for a sentence on its own, which goes with whichever hypothesis is selected."""
    column: int
    record: Callable[[], Record]
    """For export."""
    mark: Mark | None = None
    score: float | None = None
    was: float | None = None
    """The pinned score."""
    aside: str = ""


class Listing(NamedTuple):
    title: str
    entries: Sequence[Entry] = ()
    says: Sequence[str] = ()
    """Paragraphs above the entries."""
    complete: bool = True
    counts: Sequence[int] = ()
    """Of each of the page's filters."""


class Rows(NamedTuple):
    """What a page exports."""

    name: str
    records: Sequence[Record]


class Page(TabPane, View, can_focus=True):
    NAME: ClassVar[str]
    landing = True
    """Whether the cursor is to go to one of its rows, as soon as it has any."""

    def __init__(self) -> None:
        super().__init__(self.NAME.title(), id=self.NAME, classes="pane")

    @classmethod
    def rows(cls, state: State) -> Rows:
        raise NotImplementedError

    def shows_pair(self) -> bool:
        """Whether the selected pair stands below it, in its document."""
        return True

    def frame(self, title: Text, place: str = "") -> None:
        """Any figure on a page may rest on corrections, so its border says when it does."""
        state, look = self.state, self.look
        said = "" if state.hide_gold else flag(state.notes[index] for index in scope.indices(state))
        covers = line(
            ("A", look.key),
            (" all topics" if state.pages.everywhere else " this topic", look.dim),
            style=command("scope"),
        )
        parts = [
            line((f"with {said}" * bool(said), look.warn)),
            covers if len(state.topics) > 1 else BLANK,
            line((place, look.dim)),
        ]
        self.caption(title, joined(parts, "  "))

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        event.prevent_default()  # The state chooses the tab, and a late message would choose another.


class PairsPage(Page):
    FILTERS: ClassVar[tuple[str, ...]] = ()
    BINDINGS: ClassVar = [
        *both_ways("up,k|down,j", "move", "Previous or next row", "row"),
        *both_ways("left|right", "filter", "Previous or next filter", "filter"),
        Binding("enter", "app.perform('why')", "why"),
        *(
            Binding(key, f"move({by})", show=False)
            for key, by in (("pageup", -_LEAP), ("pagedown", _LEAP), ("home", -(10**9)), ("end", 10**9))
        ),
    ]
    _position = 0

    @classmethod
    def listing(cls, state: State) -> Listing:
        raise NotImplementedError

    @classmethod
    def rows(cls, state: State) -> Rows:
        shown = cls.listing(state)
        return Rows(shown.title, [entry.record() for entry in shown.entries] if shown.complete else [])

    def compose(self) -> ComposeResult:
        yield Drawn(self._says, "says")
        yield Table(classes="pairs")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "filter" or bool(self.FILTERS)

    def action_filter(self, step: int) -> None:
        choices = self.state.pages.choices
        choices[self.NAME] = (choices[self.NAME] + step) % len(self.FILTERS)
        self.landing = True
        self.state.changed()

    def action_move(self, step: int) -> None:
        if entries := self.listing(self.state).entries:
            here = self._selected(entries)
            # A pair that was just corrected has left the list, and the next one has its place.
            self._go(entries, self._position - (step < 0) if here is None else here + step)

    def on_table_clicked(self, event: Table.Clicked) -> None:
        if entries := self.listing(self.state).entries:
            self._go(entries, self._position - self._position % _BLOCK + event.row)

    def sync(self) -> None:
        state, look, shown = self.state, self.look, self.listing(self.state)
        entries, table = shown.entries, self.query_one(".pairs", Table)
        if self.landing and entries and self._selected(entries) is None:
            self._go(entries, 0)
        self.landing &= not entries
        here = self._selected(entries)
        self._position = within(self._position if here is None else here, len(entries))
        start = self._position - self._position % _BLOCK
        block = entries[start : start + _BLOCK]
        key = [(*one[:3], *one[4:]) for one in block], [*map(Same, state.topics)], look, state.pages.query
        columns = self._columns(block)
        rows = (
            [cells[name] for name in columns]
            for cells in (self._cells(one, columns["sentence"]) for one in block)
        )
        table.fill([(line((name, look.dim)), width) for name, width in columns.items()], rows, key)
        table.point(None if here is None else here - start)
        table.display = bool(entries)
        chosen = state.pages.choices[self.NAME]
        filters = (
            line(
                (
                    f"{'▸' * (n == chosen)}{name} {count:,}",
                    (look.key if n == chosen else look.dim) + link(f"filter({n - chosen})"),
                )
            )
            for n, (name, count) in enumerate(zip(self.FILTERS, shown.counts, strict=False))
        )
        place = counted(len(entries), "row") if here is None else f"{here + 1:,} of {len(entries):,}"
        self.frame(
            joined(filters, "  ") or line((capitalised(shown.title), look.strong)), place * bool(entries)
        )

    def sentence(self, text: str, width: int) -> Text:
        return line((text, self.look.text))

    def _says(self, width: int) -> list[Text]:
        says = self.listing(self.state).says
        return [
            text
            for n, said in enumerate(says)
            for text in wrap([(said, self.look.dim if n else self.look.text)], width)
        ]

    def _selected(self, entries: Sequence[Entry]) -> int | None:
        """A list has no cursor but the one that all views share."""
        state = self.state
        here = state.index, state.column
        return next(
            (n for n, e in enumerate(entries) if (e.topic, e.column) == here and e.row in (None, state.row)),
            None,
        )

    def _go(self, entries: Sequence[Entry], position: int) -> None:
        self._position, self.landing = within(position, len(entries)), False
        entry = entries[self._position]
        self.state.select(index=entry.topic, row=entry.row, column=entry.column)

    def _columns(self, block: Sequence[Entry]) -> dict[str, int]:
        """Their widths. The sentence takes what is left."""
        state, width = self.state, self.size.width
        topics, paired = scope.topics(state), any(entry.row is not None for entry in block)
        names = max((cell_len(name_of(h)) for topic in topics for h in topic.hypotheses), default=0)
        documents = max(cell_len(document.doc_id) for topic in topics for document in topic.documents)
        wanted = {
            "score": paired * (5 + 4 * any(entry.was is not None for entry in block)),
            "topic": (len(topics) > 1)
            * min(max(5, *(len(topic.t_id) for topic in topics)), _LONGEST_NAME, width // 12),
            "hypothesis" if width >= _HYPOTHESES_FROM else "": paired
            * (width * 3 // 10 if width >= _HYPOTHESES_FROM else names),
            "place": min(documents, _LONGEST_NAME) + 4,
        }
        columns = {name: room for name, room in wanted.items() if room}
        return columns | {"sentence": max(width - sum(columns.values()) - 2 * len(columns) - 3, 8)}

    def _cells(self, entry: Entry, room: int) -> dict[str, Text]:
        look, topic = self.look, self.state.topics[entry.topic]
        place, hypothesis = (
            topic.places[entry.column],
            None if entry.row is None else topic.hypotheses[entry.row],
        )
        was = "" if entry.was is None else f"{decimal(entry.was)}→"
        sentence = fit(self.sentence(place.sentence.text, room), room)
        return {
            "score": line(
                look.mark(entry.mark),
                (f" {was}", look.dim),
                ("" if entry.score is None else decimal(entry.score), look.text),
            ),
            "topic": line((topic.t_id, look.dim)),
            "": line((name_of(hypothesis) if hypothesis else "", look.dim)),
            "hypothesis": fit(
                line((f"{name_of(hypothesis)} {hypothesis.text}" if hypothesis else "", look.dim)),
                self.size.width * 3 // 10,
            ),
            "place": line(
                (
                    f"{place.key[0][-_LONGEST_NAME:]} {where(topic.documents[place.document], place.line)}",
                    look.dim,
                )
            ),
            "sentence": line(sentence, "\n", fit(line((entry.aside, look.added)), room))
            if entry.aside
            else sentence,
        }


def entry_of(case: Case, topic: int, mark: Mark | None = None) -> Entry:
    """`topic` is its index among all that are open."""
    aside = "as a contradiction" * (case.relation == "contradiction")
    return Entry(topic, case.row, case.column, case.as_dict, mark or case.outcome, case.score, aside=aside)


def record(result: Result, row: int, column: int) -> Record:
    return result.pair(row, column)._asdict()

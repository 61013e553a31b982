"""What a page declares, and the lists of pairs that pages show."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.verdicts import Mark
from discourse_tui.tui.app.work.jobs import Job

if TYPE_CHECKING:
    from discourse_tui.engine.core.result import Result
    from discourse_tui.engine.evaluation.cases import Case

Record = Mapping[str, object]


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


@dataclass(frozen=True)
class Page:
    mode: str
    tab: str
    wishes: Callable[[State], Iterable[Job]] = lambda state: ()
    listing: Callable[[State], Listing] | None = None
    """Without one, it has a view of its own, named after its mode."""
    filters: tuple[str, ...] = ()
    rows: Callable[[State], Rows] | None = None
    """None to export its listing."""


def open_page(state: State, mode: str) -> None:
    state.bench.page, state.bench.landing = mode, True
    state.stay_in(mode)


def close_page(state: State) -> None:
    state.bench.landing = False
    state.stay_in("read" if state.bench.lesson is None else "tour")


def entry_of(case: Case, topic: int, mark: Mark | None = None) -> Entry:
    """`topic` is its index among all that are open."""
    return Entry(topic, case.row, case.column, case.as_dict, mark or case.outcome, case.pair.score)


def record(result: Result, row: int, column: int) -> Record:
    return result.pair(row, column)._asdict() | {"hypothesis": result.topic.hypotheses[row].text}


def selected(state: State, entries: Sequence[Entry]) -> int | None:
    """The place of the selected pair. A list has no cursor but the one that all views share."""
    here = (state.index, state.column)
    places = (n for n, e in enumerate(entries) if (e.topic, e.column) == here and e.row in (None, state.row))
    return next(places, None)

"""All the pages, and moving among them and in their lists."""

from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.workbench.comparing.page import COMPARE
from discourse_tui.tui.app.workbench.errors.causes import CAUSES, EXAMPLES
from discourse_tui.tui.app.workbench.errors.lists import ERRORS
from discourse_tui.tui.app.workbench.errors.matrix import MATRIX
from discourse_tui.tui.app.workbench.errors.search import SEARCH
from discourse_tui.tui.app.workbench.experiments.page import EXPERIMENTS
from discourse_tui.tui.app.workbench.notes.page import NOTES
from discourse_tui.tui.app.workbench.pages.page import Entry, Listing, close_page, open_page, selected

TABS = (ERRORS, CAUSES, MATRIX, COMPARE, EXPERIMENTS, NOTES, SEARCH)
PAGES = {page.mode: page for page in (*TABS, EXAMPLES)}


def listing(state: State) -> Listing | None:
    page = PAGES.get(state.mode)
    return page.listing(state) if page and page.listing else None


def toggle(state: State, mode: str) -> None:
    if state.mode == mode:
        close_page(state)
    else:
        open_page(state, mode)


def resume(state: State) -> None:
    if state.mode in PAGES:
        close_page(state)
    else:
        open_page(state, state.bench.page)


def turn(state: State, step: int) -> None:
    here = [page.tab for page in TABS].index(PAGES[state.mode].tab)
    open_page(state, TABS[(here + step) % len(TABS)].mode)


def choose(state: State, mode: str, number: int) -> None:
    """Opens a page under one of its filters."""
    state.bench.choices[mode] = number % len(PAGES[mode].filters)
    open_page(state, mode)


def step_filter(state: State, step: int) -> None:
    choose(state, state.mode, state.bench.choices[state.mode] + step)


def move(state: State, step: int, *, times: int = 1) -> None:
    if not ((shown := listing(state)) and shown.entries):
        return
    here = selected(state, shown.entries)
    # A pair that was just corrected has left the list, and the next one has its place.
    wanted = state.bench.position - (step < 0) if here is None else here + step * times
    state.bench.position = min(max(wanted, 0), len(shown.entries) - 1)
    state.bench.landing = False
    _go(state, shown.entries[state.bench.position])


def land(state: State) -> None:
    """Puts the cursor on the first entry of a list just opened, unless it is on one already."""
    if not (shown := listing(state)):
        return
    if (here := selected(state, shown.entries)) is not None:
        state.bench.position = here
    elif state.bench.landing and shown.entries:
        state.bench.position = 0
        _go(state, shown.entries[0])
    state.bench.landing &= not shown.entries


def _go(state: State, entry: Entry) -> None:
    state.select(index=entry.topic, row=entry.row, column=entry.column)

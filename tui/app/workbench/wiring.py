"""Where the workbench meets the app: its views and their places, and its jobs."""

from collections.abc import Iterator

from textual.geometry import Region

from discourse_tui.tui.app.look.view import View
from discourse_tui.tui.app.overview.hypotheses import headline_height
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.work.jobs import Job
from discourse_tui.tui.app.workbench.comparing import pins
from discourse_tui.tui.app.workbench.errors import matrix
from discourse_tui.tui.app.workbench.errors.panes import CausesPane, MatrixPane
from discourse_tui.tui.app.workbench.experiments.panes import ExperimentList, ExperimentPane
from discourse_tui.tui.app.workbench.notes import keeping, warming
from discourse_tui.tui.app.workbench.pages import turning
from discourse_tui.tui.app.workbench.pages.panes import ListPane, Tabs
from discourse_tui.tui.app.workbench.prompt import pane as prompt
from discourse_tui.tui.app.workbench.saving.command import Commands
from discourse_tui.tui.app.workbench.teaching import tour

_FRAME = 2
_SIDE_BY_SIDE_FROM, _EXPERIMENT_LIST, _LEAST_READER = 120, 37, 7
_WHY_BELOW_FROM = 14


def views() -> Iterator[View]:
    yield Tabs(id="tabs")
    yield ListPane(id="list")
    yield CausesPane(id="causes")
    yield MatrixPane(id="matrix")
    yield ExperimentList(id="experiment-list")
    yield ExperimentPane(id="experiments")
    yield Commands(id="command")
    yield tour.Card(id="tour")
    yield prompt.PromptPane(id="prompt")


def wishes(state: State) -> Iterator[Job]:
    yield from tour.wishes(state)
    yield from pins.wishes(state)
    yield from warming.wishes(state)
    if page := turning.PAGES.get(state.mode):
        yield from page.wishes(state)


def follow(state: State) -> None:
    """Catches up with the worker's answers."""
    pins.follow(state)
    tour.follow(state)
    turning.land(state)
    if state.mode == "notes" and not state.hide_gold:
        state.bench.troubles.pop(keeping.UNPLACED, None)


def page_regions(state: State, rest: Region) -> dict[str, Region]:
    """Empty unless a page is open. Under a page of pairs, the selected one stands in its document."""
    if state.mode == "command":
        return {"command": rest}
    if not (page := turning.PAGES.get(state.mode)):
        return {}
    placed, wide = {}, rest.width >= _SIDE_BY_SIDE_FROM
    placed["tabs"], rest = rest.split_horizontal(1)
    if page.mode == "experiments" and wide:
        placed["experiment-list"], rest = rest.split_vertical(_EXPERIMENT_LIST)
    if page.listing:
        placed["list"], rest = rest.split_horizontal(rest.height * 3 // 5)
    elif page.mode == "matrix":
        wanted = matrix.lines_wanted(state.topic, rest.width - 4) + _FRAME
        placed["matrix"], rest = rest.split_horizontal(min(wanted, max(rest.height - _LEAST_READER, 4)))
    else:
        return placed | {page.mode: rest}
    placed["hypothesis"], rest = rest.split_horizontal(headline_height(state.topic, rest.width))
    if wide:
        rest, placed["why"] = rest.split_vertical(rest.width * 11 // 20)
    elif rest.height >= _WHY_BELOW_FROM:
        rest, placed["why"] = rest.split_horizontal(-6)
    return placed | {"reader": rest}

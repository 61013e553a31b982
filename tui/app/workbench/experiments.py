"""The papers' experiments on whatever is open, each as its table or plot."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar

from rich.console import Console
from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation.exhibits import Exhibit, Missing
from discourse_tui.tui.app.state import scope
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.widgets.keys import both_ways
from discourse_tui.tui.app.widgets.look import Look
from discourse_tui.tui.app.widgets.text import BLANK, line, wrap
from discourse_tui.tui.app.widgets.views import Drawn, Scroller, Table
from discourse_tui.tui.app.workbench.page import Page, Rows
from discourse_tui.tui.app.worker.jobs import Job

if TYPE_CHECKING:
    from discourse_tui.engine import Progress, System
    from discourse_tui.engine.evaluation.experiments import Experiment

_LOWEST_PLOT, _TALLEST_PLOT, _WIDEST_PLOT = 12, 30, 120


class Exhibited(Scroller):
    BINDINGS: ClassVar = [
        *both_ways("up,left,k|down,right,j", "experiment", "Previous or next one", "experiment")
    ]

    def action_experiment(self, step: int) -> None:
        self.query_ancestor(ExperimentsPage).turn(step)


class ExperimentsPage(Page):
    NAME = "experiments"

    @classmethod
    def rows(cls, state: State) -> Rows:
        return Rows(chosen(state).name, exhibit(state).records())

    def compose(self) -> ComposeResult:
        yield Table(show_header=False)
        with Exhibited() as scroller:
            yield Drawn(lambda width: _drawn(exhibit(self.state), width, scroller.size.height, self.look))

    def shows_pair(self) -> bool:
        return False

    def jobs(self) -> Iterator[Job]:
        if not _obstacle(self.state):
            yield scope.job(self.state, _attempt, chosen(self.state))

    def turn(self, step: int) -> None:
        choices = self.state.pages.choices
        choices[self.NAME] = (choices[self.NAME] + step) % len(_declared())
        self.query_one(Exhibited).scroll_home(animate=False)
        self.state.changed()

    def on_table_clicked(self, event: Table.Clicked) -> None:
        self.turn(event.row - self.state.pages.choices[self.NAME])

    def on_resize(self) -> None:
        self.state.changed()

    def sync(self) -> None:
        number, titles = self.state.pages.choices[self.NAME], [one.title for one in _declared()]
        table = self.query_one(Table)
        table.fill([(BLANK, max(map(len, titles)))], ([Text(title)] for title in titles), None)
        table.point(number)
        self.frame(line((exhibit(self.state).title, self.look.strong)), f"{number + 1} of {len(titles)}")


def chosen(state: State) -> Experiment:
    return _declared()[state.pages.choices[ExperimentsPage.NAME]]


def exhibit(state: State) -> Exhibit:
    job = scope.job(state, _attempt, chosen(state))
    found: Exhibit | None = None if _obstacle(state) else state.answers.get(job)
    return found or Missing(chosen(state).title, _obstacle(state) or scope.waiting(state, job, "Running"))


def _declared() -> list[Experiment]:
    """Imported only now, because it brings the whole engine with it."""
    from discourse_tui.engine.evaluation import experiments

    return list(experiments.EXPERIMENTS.values())


def _obstacle(state: State) -> str:
    outside = "The experiments vary this system, not the file's scores. Press O to switch to it."
    return scope.HIDDEN if state.hide_gold else outside if state.outside else ""


def _attempt(
    system: System, topics: Sequence[Topic], settings: Settings, progress: Progress, experiment: Experiment
) -> Exhibit:
    return experiment.attempt(system, topics, settings, progress)


@lru_cache(maxsize=16)
def _drawn(exhibit: Exhibit, width: int, height: int, look: Look) -> list[Text]:
    """Without its title, which the border has. A plot leaves room for the words around it if it can."""
    from discourse_tui.tui import plots

    texts = (exhibit.caption, *getattr(exhibit, "notes", ()))
    room = height - 2 - sum(len(wrap([(text, look.text)], width)) for text in texts)
    shown = plots.show(exhibit, min(width, _WIDEST_PLOT), min(max(room, _LOWEST_PLOT), _TALLEST_PLOT))
    del shown.renderables[0]
    lines = Console(width=max(width, 1), height=height, color_system=None).render_lines(shown, pad=False)
    return [line(*((part.text, _themed(part.style or Style.null(), look)) for part in row)) for row in lines]


def _themed(style: Style, look: Look) -> Style:
    """The terminal's colours, in which plots are drawn, as the theme's."""
    pens = {
        "cyan": look.accent,
        "magenta": look.chain(2),
        "green": look.good,
        "yellow": look.warn,
        "red": look.bad,
    }
    if style.color:
        return pens.get(style.color.name, look.text)
    return look.dim if style.dim or style.italic else look.text + style

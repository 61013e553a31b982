"""Choosing an experiment, and running it in the worker."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation.exhibits import Exhibit, Missing
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.work.jobs import Job
from discourse_tui.tui.app.workbench import scope
from discourse_tui.tui.app.workbench.pages.page import Page, Rows

if TYPE_CHECKING:
    from discourse_tui.engine import Progress, System
    from discourse_tui.engine.evaluation.experiments import Experiment


def declared() -> list[Experiment]:
    """Imported only now, because it brings the whole engine with it."""
    from discourse_tui.engine.evaluation import experiments

    return list(experiments.EXPERIMENTS.values())


def chosen(state: State) -> Experiment:
    return declared()[state.bench.choices["experiments"]]


def move(state: State, step: int) -> None:
    state.bench.choices["experiments"] = (state.bench.choices["experiments"] + step) % len(declared())
    state.changed()


def exhibit(state: State) -> Exhibit:
    job = _job(state)
    found: Exhibit | None = None if _obstacle(state) else state.answers.get(job)
    return found or Missing(chosen(state).title, _obstacle(state) or scope.waiting(state, job, "Running"))


def _obstacle(state: State) -> str:
    outside = "The experiments vary this system, not the file's scores. Press O to switch to it."
    return scope.HIDDEN if state.hide_gold else outside if state.outside else ""


def _job(state: State) -> Job:
    return scope.job(state, _attempt, chosen(state))


def _wishes(state: State) -> Iterator[Job]:
    if not _obstacle(state):
        yield _job(state)


def _attempt(
    system: System, topics: Sequence[Topic], settings: Settings, progress: Progress, experiment: Experiment
) -> Exhibit:
    return experiment.attempt(system, topics, settings, progress)


def _rows(state: State) -> Rows:
    return Rows(chosen(state).name, exhibit(state).records())


EXPERIMENTS = Page("experiments", "Experiments", _wishes, rows=_rows)

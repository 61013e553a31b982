"""The topics that the pages cover, and what is known of them so far."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from typing import TYPE_CHECKING, Any

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.tui.app.state.identity import Same
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.worker import jobs
from discourse_tui.tui.app.worker.jobs import Job

if TYPE_CHECKING:
    from discourse_tui.engine import Progress, System
    from discourse_tui.engine.core.result import Result

HIDDEN = "Gold is hidden. Press v to show it."
_NO_GOLD = "There is no gold here. Label sentences with y, then mark the hypothesis fully judged with Y."


def indices(state: State) -> range:
    return range(len(state.topics)) if state.pages.everywhere else range(state.index, state.index + 1)


def topics(state: State) -> list[Topic]:
    return [state.topics[index] for index in indices(state)]


def results(state: State) -> dict[int, Result]:
    """Those that are there so far, by the topic's index."""
    return {index: result for index in indices(state) if (result := state.result_of(state.topics[index]))}


def toggle(state: State) -> None:
    state.pages.everywhere = not state.pages.everywhere
    state.say(f"The workbench covers {'every topic' if state.pages.everywhere else 'only this topic'}.")


def without_gold(state: State) -> str:
    """Why nothing that rests on labels can be shown; empty if it can."""
    return HIDDEN if state.hide_gold else "" if any(topic.judged for topic in topics(state)) else _NO_GOLD


def unscored(state: State) -> str:
    """What the results so far leave out."""
    lacking = [topic for topic in topics(state) if not state.result_of(topic)]
    for topic in lacking:
        if failure := state.answers.failure(jobs.score(topic, state.settings)):
            return f"No scores for {topic.t_id}: {failure.message}."
    return f"Still scoring: {len(lacking)} of {len(indices(state))} topics to come." if lacking else ""


def scoring(state: State, settings: Settings | None = None) -> Iterator[Job]:
    settings = settings or state.settings
    return (jobs.score(t, settings) for t in topics(state) if not state.answers.result(t, settings))


def job(state: State, function: Callable[..., Any], *arguments: Hashable) -> Job:
    """For `function(system, topics, settings, progress, *arguments)`."""
    covered = topics(state)
    return Job(_call, covered[0], function, tuple(map(Same, covered)), state.settings, *arguments)


def waiting(state: State, job: Job, doing: str) -> str:
    """What to say in place of its answer."""
    if failure := state.answers.failure(job):
        return f"Cannot be computed: {failure.message}."
    quicker = " A narrows it to this topic, which is quicker." if len(indices(state)) > 1 else ""
    return f"{doing}…{quicker}"


def _call(
    system: System,
    progress: Progress,
    first: Topic,
    function: Callable[..., Any],
    covered: tuple[Same[Topic], ...],
    settings: Settings,
    *arguments: Hashable,
) -> Any:
    return function(system, [topic.value for topic in covered], settings, progress, *arguments)

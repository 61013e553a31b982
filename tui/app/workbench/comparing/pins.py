"""Pinning a setting or another system's scores, and keeping them in step with the topics."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation.command import label
from discourse_tui.tui.app.state import Pin, State
from discourse_tui.tui.app.work import jobs
from discourse_tui.tui.app.work.jobs import Job

if TYPE_CHECKING:
    from discourse_tui.engine.core.result import Result


def open_scores(state: State, path: Path) -> None:
    """Shows them in place of this system's. Raises `InputError` if they do not fit the topics."""
    from discourse_tui.engine.evaluation.external import read_results

    state.bench.outside = {result.topic.t_id: result for result in read_results(path, state.topics)}
    state.bench.scores = state.bench.reference = path
    switch_system(state)


def switch_system(state: State) -> None:
    bench = state.bench
    if not bench.scores:
        return state.say("Start with --scores FILE to bring in another system's output.")
    state.result = None
    if state.outside:
        state.outside = None
        pin(state, bench.scores)
        return state.say(f"This system, compared with {bench.scores.name}. d gives the verdict; O goes back.")
    state.outside = Pin(bench.scores.name, bench.outside)
    return state.say(f"These are the scores in {bench.scores.name}. O compares this system with them.")


def toggle(state: State) -> None:
    if state.pinned:
        pin(state, None)
        state.say("Nothing is pinned now.")
    elif state.outside:
        switch_system(state)
    else:
        pin(state, state.settings)
        state.say(f"Pinned {label(state.settings)}. Change the setting to see the difference; d compares.")


def pin(state: State, reference: Settings | Path | None) -> None:
    state.bench.reference, state.pinned = reference, None
    follow(state)


def follow(state: State) -> None:
    """A pin is scored on the topics as they now stand, so that corrections reach both sides."""
    reference = state.bench.reference
    if isinstance(reference, Settings):
        found = (state.answers.result(topic, reference) for topic in state.topics)
        results = {result.topic.t_id: result for result in found if result}
        if not state.pinned or results != state.pinned.results:
            state.pinned = Pin(label(reference), results)
            state.changed()  # The comparison could not be asked for until now.
    elif reference:
        state.pinned = None if state.outside else Pin(reference.name, state.bench.outside)


def wishes(state: State) -> Iterator[Job]:
    reference = state.bench.reference
    if isinstance(reference, Settings) and not state.answers.result(state.topic, reference):
        yield jobs.score(state.topic, reference)


def carried(result: Result, topic: Topic) -> Result:
    """Another system's result on an edited topic. It finds nothing for a hypothesis that it never saw."""
    from discourse_tui.engine.evaluation.external import result_of

    old, new = ([(h.h_id, h.text) for h in one.hypotheses] for one in (result.topic, topic))
    if old == new:
        return replace(result, topic=topic)
    kept = {h_id for h_id, _ in set(old).intersection(new)}
    return result_of(topic, (pair for pair in result.pairs(everything=True) if pair.h_id in kept))

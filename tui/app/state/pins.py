"""Pinning a setting or another system's scores, and keeping them in step with the topics."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation.command import label
from discourse_tui.tui.app.state.state import Results, State

if TYPE_CHECKING:
    from discourse_tui.engine import Result


def open_scores(state: State, path: Path) -> None:
    """Shows them in place of this system's. Raises `InputError` if they do not fit the topics."""
    from discourse_tui.engine.evaluation.external import read_results

    state.scores = {result.topic.t_id: result for result in read_results(path, state.topics)}
    state.scores_as_read, state.pin = dict(state.scores), path
    switch_system(state)


def switch_system(state: State) -> None:
    if not (path := state.options.scores):
        return state.say("Start with --scores FILE to bring in another system's output.")
    state.result = None
    if state.outside:
        state.outside = None
        pin(state, path)
        return state.say(f"This system, compared with {path.name}. d gives the verdict; O goes back.")
    state.outside = Results(path.name, state.scores)
    follow(state)
    return state.say(f"These are the scores in {path.name}. O compares this system with them.")


def toggle(state: State) -> None:
    if state.pinned:
        pin(state, None)
        state.say("Nothing is pinned now.")
    elif state.outside:
        switch_system(state)
    else:
        pin(state, state.settings)
        state.say(f"Pinned {label(state.settings)}. Change the setting to see the difference; d compares.")


def pin(state: State, pinned: Settings | Path | None) -> None:
    state.pin, state.pinned = pinned, None
    follow(state)


def follow(state: State) -> None:
    """A pin is scored on the topics as they now stand, so that corrections reach both sides."""
    if isinstance(state.pin, Settings):
        found = (state.answers.result(topic, state.pin) for topic in state.topics)
        state.pinned = Results(label(state.pin), {result.topic.t_id: result for result in found if result})
    elif state.pin:
        state.pinned = None if state.outside else Results(state.pin.name, state.scores)


def carried(result: Result, topic: Topic) -> Result:
    """Another system's result on a changed topic. It finds nothing in any text that it never saw."""
    from discourse_tui.engine.evaluation.external import result_of

    old, new = ([(h.h_id, h.text) for h in one.hypotheses] for one in (result.topic, topic))
    if old == new and result.topic.documents == topic.documents:
        return replace(result, topic=topic)
    kept = {h_id for h_id, _ in set(old).intersection(new)}
    texts = {(*place.key, place.sentence.text) for place in topic.places}
    pairs = result.pairs(everything=True)
    return result_of(topic, (p for p in pairs if p.h_id in kept and (p.doc_id, p.s_id, p.sentence) in texts))

"""Reading, saving and undoing the notes. A change that cannot be saved is not made."""

from collections.abc import Callable
from dataclasses import replace

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.formats.text import counted
from discourse_tui.engine.notes.notes import Conflict, Notes, PairKey, Remark
from discourse_tui.tui.app.state import pins
from discourse_tui.tui.app.state.state import State

UNPLACED = "unplaced"
"""The trouble that reading the page of notes ends."""


def load(state: State, index: int, topic: Topic) -> None:
    """Puts the topic, with its notes, at this place among those that are open, or after the last."""
    if index == len(state.topics):
        state.notes.append(Notes(topic))
        state.topics.append(topic)
    try:
        notes = Notes.open(topic)
        state.troubles.pop(_unsaved(topic), None)
    except InputError as error:
        notes, state.troubles[_unsaved(topic)] = Notes(topic), _trouble(error)
    adopt(state, index, notes)
    if notes.problems:
        count = sum(len(one.problems) for one in state.notes)
        said = counted(count, "saved note does", "saved notes do")
        state.troubles[UNPLACED] = f"{said} not fit the topic as it is now. Press N to see which."


def save(state: State, change: Callable[[Notes], Notes]) -> None:
    """Changes the selected topic's notes. Raises `InputError`, with no path in its words."""
    state.history.append(_saved(state, state.index, change))


def attempt(state: State, change: Callable[[Notes], Notes], said: str) -> None:
    """Saves, and says how that went."""
    try:
        save(state, change)
    except InputError as error:
        return state.say(f"Nothing changed: {error}.", warning=True)
    return state.say(said)


def summary(notes: Notes, pair: PairKey) -> str:
    """The user's work on one pair, in a line."""
    tags, note = notes.remarks.get(pair, Remark())
    label = ""
    if pair in notes.labels:
        against = any(
            one.h_id == pair[0] and pair[1] in one.contradicting for one in notes.corrected.hypotheses
        )
        label = "your label: " + (
            "entails" if notes.labels[pair] else "contradicts" if against else "does not entail"
        )
    return " · ".join(filter(None, (label, " ".join(f"#{tag}" for tag in tags), " ".join(note.splitlines()))))


def undo(state: State) -> None:
    ids = [topic.t_id for topic in state.topics]
    state.history = [step for step in state.history if step.topic.t_id in ids]
    if not state.history:
        return state.say("There is nothing to undo.")
    step = state.history.pop()
    index = ids.index(step.topic.t_id)
    state.select(index=index)
    try:
        _saved(state, index, lambda notes: replace(step, topic=notes.topic).undo())
    except InputError as error:
        return state.say(f"Not undone: {error}.", warning=True)
    return state.say(f"Undone. {counted(len(state.history), 'earlier change')} can be undone too.")


def adopt(state: State, index: int, notes: Notes) -> None:
    state.notes[index], topic = notes, notes.corrected
    # A tag or a note leaves the topic as it is, and with it all that is known of it.
    if topic != state.topics[index]:
        if topic.t_id in state.scores:
            state.scores[topic.t_id] = pins.carried(state.scores_as_read[topic.t_id], topic)
        state.replace_topic(index, topic)
        pins.follow(state)


def _saved(state: State, index: int, change: Callable[[Notes], Notes]) -> Notes:
    topic = state.notes[index].topic
    try:
        notes = change(state.notes[index])
    except InputError as error:
        if isinstance(error, Conflict):
            load(state, index, topic)
        elif error.path:
            state.troubles[_unsaved(topic)] = _trouble(error)
        raise InputError(error.message) from None
    state.troubles.pop(_unsaved(topic), None)
    adopt(state, index, notes)
    return notes


def _unsaved(topic: Topic) -> str:
    return f"unsaved {topic.t_id}"


def _trouble(error: InputError) -> str:
    """The cause comes before the path, which may be long."""
    return f"{error.message} ({error.path}{f':{error.line}' if error.line else ''})"

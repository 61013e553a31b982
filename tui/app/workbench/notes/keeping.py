"""Reading and saving the notes. A change that cannot be saved is not made, and the header says so."""

from collections.abc import Callable

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats.text import counted
from discourse_tui.engine.notes.notes import Notes
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.workbench.comparing import pins

UNPLACED = "unplaced"
"""The trouble that reading the page of notes ends."""
_UNSAVED = "unsaved"


def load(state: State) -> None:
    bench = state.bench
    for index, topic in enumerate(state.topics):
        try:
            _adopt(state, index, Notes.open(topic))
        except InputError as error:
            bench.troubles[f"{_UNSAVED} {index}"] = _trouble(error)
    if count := sum(len(notes.problems) for notes in bench.notes):
        said = counted(count, "saved note does", "saved notes do")
        bench.troubles[UNPLACED] = f"{said} not fit the topic as it is now. Press N to see which."


def save(state: State, index: int, change: Callable[[Notes], Notes]) -> None:
    bench, cause = state.bench, f"{_UNSAVED} {index}"
    try:
        notes = change(bench.notes[index])
    except InputError as error:
        if error.path:
            bench.troubles[cause] = _trouble(error)
        raise InputError(error.message) from None
    bench.troubles.pop(cause, None)
    _adopt(state, index, notes)


def _trouble(error: InputError) -> str:
    """The cause comes before the path, which may be long."""
    line = f":{error.line}" if error.line else ""
    return f"{error.message[:1].upper()}{error.message[1:]} ({error.path}{line})"


def _adopt(state: State, index: int, notes: Notes) -> None:
    bench, topic = state.bench, notes.corrected
    bench.notes[index] = notes
    (state.corrected.add if notes.corrections else state.corrected.discard)(topic.t_id)
    # A tag or a note leaves the topic as it is, and with it all that is known of it.
    if topic.hypotheses != state.topics[index].hypotheses:
        if bench.outside:
            bench.outside[topic.t_id] = pins.carried(bench.outside[topic.t_id], topic)
        state.replace_topic(index, topic)
        pins.follow(state)

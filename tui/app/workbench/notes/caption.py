"""The user's work on one pair, in a line."""

from textual.strip import Strip

from discourse_tui.engine.notes.notes import Notes, PairKey, Remark
from discourse_tui.tui.app.look.ink import Ink
from discourse_tui.tui.app.look.text import BLANK, fit, line, link
from discourse_tui.tui.app.state import State


def caption(state: State, width: int, ink: Ink) -> Strip:
    """Of the selected pair, for the reader's frame."""
    if state.hide_gold or not state.hypothesis:
        return BLANK
    said = summary(state.bench.notes[state.index], (state.hypothesis.h_id, state.place.key))
    strip = line((f"✎ {said}", ink.added + link("action", "note"))) if said else BLANK
    return fit(strip, min(strip.cell_length, width))


def summary(notes: Notes, pair: PairKey) -> str:
    tags, note = notes.remarks.get(pair, Remark())
    labels = {True: "your label: entails", False: "your label: does not entail", None: ""}
    label = labels[notes.labels.get(pair)]
    return " · ".join(filter(None, (label, " ".join(f"#{tag}" for tag in tags), " ".join(note.splitlines()))))

"""Correcting a pair's label, and tagging it or writing a note on it."""

from discourse_tui.engine.core.topic import Hypothesis
from discourse_tui.engine.formats.text import counted
from discourse_tui.engine.notes.notes import Remark
from discourse_tui.tui.app.overview.frame import FramedScreen
from discourse_tui.tui.app.state import persistence, scope
from discourse_tui.tui.app.widgets.dialogs import Editor, Prompt
from discourse_tui.tui.app.widgets.host import Host
from discourse_tui.tui.app.widgets.text import name_of


def pair_in_sight(app: Host) -> bool:
    """If it is not, says so."""
    if not (in_sight := isinstance(app.base_screen, FramedScreen) and app.base_screen.shows_pair):
        app.state.say("Go to a sentence first: this would change one that is not on screen.", warning=True)
    return in_sight


def flip_label(app: Host) -> None:
    if hypothesis := _labelled(app):
        h_id, key = hypothesis.h_id, app.state.place.key
        entails = key not in hypothesis.entailing
        said = _saved(hypothesis, "entails" if entails else "does not entail")
        persistence.attempt(app.state, lambda notes: notes.set_label(h_id, key, entails), said)


def flip_contradiction(app: Host) -> None:
    if hypothesis := _labelled(app):
        h_id, key = hypothesis.h_id, app.state.place.key
        against = key not in hypothesis.contradicting
        said = _saved(hypothesis, "contradicts" if against else "does not contradict")
        persistence.attempt(app.state, lambda notes: notes.set_contradiction(h_id, key, against), said)


def toggle_judged(app: Host) -> None:
    if hypothesis := _labelled(app):
        entailing = counted(len(hypothesis.entailing), "sentence entails", "sentences entail")
        now = "is left out of F1" if hypothesis.judged else f"now counts in F1: {entailing} it"
        said = f"Saved: {name_of(hypothesis)} {now}. Y takes it back."
        persistence.attempt(
            app.state, lambda notes: notes.mark_judged(hypothesis.h_id, not hypothesis.judged), said
        )


def write_tags(app: Host) -> Prompt | None:
    if not (hypothesis := _labelled(app)):
        return None
    state, pair = app.state, (hypothesis.h_id, app.state.place.key)
    own = state.own_notes.remarks.get(pair, Remark()).tags
    used = sorted({tag for notes in state.notes for one in notes.remarks.values() for tag in one.tags})

    def save(text: str) -> None:
        persistence.save(state, lambda notes: notes.annotate(*pair, tags=text.split(",")))
        state.say("Tags saved. N lists every tag and note.")

    offered = [", ".join((*own, tag)) for tag in used if tag not in own]
    return Prompt(
        "Tags on this pair", save, lambda _: "With commas between them.", ", ".join(own), suggestions=offered
    )


def write_note(app: Host) -> Editor | None:
    if not (hypothesis := _labelled(app)):
        return None
    state, pair = app.state, (hypothesis.h_id, app.state.place.key)

    def save(text: str) -> None:
        persistence.save(state, lambda notes: notes.annotate(*pair, note=text))
        both = state.own_notes.remarks.get(pair, Remark()).note != Remark.of((), text).note
        done = "saved, after one from another window" if both else "saved" if text.strip() else "removed"
        state.say(f"Note {done}. N lists every tag and note.")

    return Editor(
        "Note on this pair",
        save,
        "An empty note removes it.",
        state.own_notes.remarks.get(pair, Remark()).note,
    )


def _saved(hypothesis: Hypothesis, relation: str) -> str:
    then = "U undoes it" if hypothesis.judged else "Y brings the hypothesis into F1"
    return f"Saved: this sentence {relation} {name_of(hypothesis)}. {then}."


def _labelled(app: Host) -> Hypothesis | None:
    """The selected hypothesis, if its labels and notes may be shown. Otherwise says why not."""
    state = app.state
    if state.hide_gold or not state.hypothesis:
        state.say(scope.HIDDEN if state.hide_gold else "Type a hypothesis first, with h.", warning=True)
        return None
    return state.hypothesis if pair_in_sight(app) else None

"""Typing hypotheses, and editing them and sentences."""

from discourse_tui.engine.formats import clean
from discourse_tui.tui.app.editing.labels import pair_in_sight
from discourse_tui.tui.app.state import persistence
from discourse_tui.tui.app.widgets.dialogs import Confirm, Editor
from discourse_tui.tui.app.widgets.host import Host
from discourse_tui.tui.app.widgets.text import name_of

_UNTOUCHED = "The labels stay, and the topic's file is not changed."


def edit_sentence(app: Host) -> Editor | None:
    state, place = app.state, app.state.place
    original = state.own_notes.edited_sentences.get(place.key)

    def save(text: str) -> None:
        if clean(text) != state.place.sentence.text:
            persistence.save(state, lambda notes: notes.edit_sentence(place.key, text))
            state.say("Edited. I restores the original sentence; U undoes this edit.")

    hint = f"The original: {original}" if original else _UNTOUCHED
    return (
        Editor("Edit the sentence", save, hint, place.sentence.text, verb="accept")
        if pair_in_sight(app)
        else None
    )


def restore_sentence(app: Host) -> None:
    state, key = app.state, app.state.place.key
    if key not in state.own_notes.edited_sentences:
        state.say("This sentence is as its author wrote it. Press i to edit it.")
    elif pair_in_sight(app):
        said = "The original sentence is back. U brings your edit back."
        persistence.attempt(state, lambda notes: notes.edit_sentence(key, None), said)


def type_hypothesis(app: Host) -> Editor:
    state = app.state

    def add(text: str) -> None:
        persistence.save(state, lambda notes: notes.add_hypothesis(text))
        state.select(row=len(state.topic.hypotheses) - 1)
        if state.pages.name != "matrix":
            app.call_next(app.go_home)
        kept = "and saved" if state.own_notes.kept else "until you quit"
        state.say(f"Added {kept}. Space goes to each sentence found; y labels it.")

    hint = "A short statement. It stays out of F1 until you mark it fully judged with Y."
    return Editor("New hypothesis", add, hint, verb="score it")


def edit_hypothesis(app: Host) -> Editor:
    state = app.state
    if not (hypothesis := state.hypothesis):
        return type_hypothesis(app)
    original = state.own_notes.edited_hypotheses.get(hypothesis.h_id)

    def save(text: str) -> None:
        if state.hypothesis and clean(text) != state.hypothesis.text:
            persistence.save(state, lambda notes: notes.edit_hypothesis(hypothesis.h_id, text))
            state.say("Edited. H restores the original hypothesis; U undoes this edit.")

    hint = f"The original: {original}" if original else _UNTOUCHED
    return Editor(f"Edit {name_of(hypothesis)}", save, hint, hypothesis.text, verb="accept")


def restore_or_remove_hypothesis(app: Host) -> Confirm | None:
    state, hypothesis = app.state, app.state.hypothesis
    h_id = hypothesis.h_id if hypothesis else ""
    if h_id in state.own_notes.edited_hypotheses:
        said = "The original hypothesis is back. U brings your edit back."
        persistence.attempt(state, lambda notes: notes.edit_hypothesis(h_id, None), said)
    elif hypothesis and h_id in state.own_notes.typed:
        name, risk = name_of(hypothesis), f"“{hypothesis.text}” will go, with its labels, tags and notes."
        said = f"Removed {name}. U brings it back."
        return Confirm(
            f"Remove {name}?",
            risk,
            "remove",
            lambda: persistence.attempt(state, lambda notes: notes.remove_hypothesis(h_id), said),
        )
    else:
        state.say("Only a hypothesis that was typed here can be removed.", warning=True)
    return None

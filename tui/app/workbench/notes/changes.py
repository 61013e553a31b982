"""The keys and prompts that change the notes."""

from collections.abc import Callable

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Hypothesis
from discourse_tui.engine.formats.text import counted
from discourse_tui.engine.notes.notes import Notes, Remark
from discourse_tui.tui.app.overview.hypotheses import name_of
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.workbench import scope
from discourse_tui.tui.app.workbench.notes import keeping, warming
from discourse_tui.tui.app.workbench.pages.page import close_page
from discourse_tui.tui.app.workbench.prompt.editing import Prompt
from discourse_tui.tui.app.workbench.prompt.pane import ask, confirm

_WITHOUT_A_PAIR = ("help", "topics", "causes", "experiments", "command")


def type_hypothesis(state: State) -> None:
    index = state.index

    def add(text: str) -> None:
        keeping.save(state, index, lambda notes: notes.add_hypothesis(text))
        state.select(index=index, row=len(state.topics[index].hypotheses) - 1)
        if state.mode != "matrix":
            close_page(state)
        state.say("Added and saved. Space goes to each sentence found; y labels it.")

    hint = "A short statement. It stays out of F1 until you mark it fully judged with Y."
    ask(state, Prompt(warming.TITLE, add, lambda _: hint, verb="score it"))


def remove_hypothesis(state: State) -> None:
    index, hypothesis = state.index, state.hypothesis
    if not hypothesis or hypothesis.h_id not in state.bench.notes[index].typed:
        return state.say("Only a hypothesis that was typed here can be removed.", warning=True)

    def remove() -> None:
        keeping.save(state, index, lambda notes: notes.remove_hypothesis(hypothesis.h_id))
        state.say(f"Removed {name_of(hypothesis)}.")

    risk = f"“{hypothesis.text}” will go, with its labels, tags and notes."
    return confirm(state, f"Remove {name_of(hypothesis)}?", risk, "remove", remove)


def flip_label(state: State) -> None:
    if not (hypothesis := _labelled(state)):
        return
    key = state.place.key
    entails = key not in hypothesis.entailing
    if _try(state, lambda notes: notes.set_label(hypothesis.h_id, key, entails)):
        says = f"{'entails' if entails else 'does not entail'} {name_of(hypothesis)}"
        then = "y takes it back" if hypothesis.judged else "Y brings the hypothesis into F1"
        state.say(f"Saved: this sentence {says}. {then}.")


def toggle_judged(state: State) -> None:
    if not (hypothesis := _labelled(state)):
        return
    name, entailing = (
        name_of(hypothesis),
        counted(len(hypothesis.entailing), "sentence entails", "sentences entail"),
    )
    if _try(state, lambda notes: notes.mark_judged(hypothesis.h_id, not hypothesis.judged)):
        entered = f"{name} now counts in F1: {entailing} it"
        state.say(f"Saved: {f'{name} is left out of F1' if hypothesis.judged else entered}. Y takes it back.")


def write_tags(state: State) -> None:
    if not (hypothesis := _labelled(state)):
        return
    index, pair = state.index, (hypothesis.h_id, state.place.key)
    used = sorted({tag for notes in state.bench.notes for one in notes.remarks.values() for tag in one.tags})

    def save(text: str) -> None:
        keeping.save(state, index, lambda notes: notes.annotate(*pair, tags=text.split(",")))
        state.say("Tags saved. N lists every tag and note.")

    own = ", ".join(state.bench.notes[index].remarks.get(pair, Remark()).tags)
    offered = [", ".join(filter(None, (own, tag))) for tag in used if tag not in own.split(", ")]
    ask(
        state,
        Prompt("Tags on this pair", save, lambda _: "With commas between them.", own, suggestions=offered),
    )


def write_note(state: State) -> None:
    if not (hypothesis := _labelled(state)):
        return
    index, pair = state.index, (hypothesis.h_id, state.place.key)
    # A note with several lines is edited as one, and keeps them unless it is changed.
    own = " ".join(state.bench.notes[index].remarks.get(pair, Remark()).note.splitlines())

    def save(text: str) -> None:
        if text != own:
            keeping.save(state, index, lambda notes: notes.annotate(*pair, note=text))
            state.say(f"Note {'saved' if text.strip() else 'removed'}. N lists every tag and note.")

    ask(state, Prompt("Note on this pair", save, lambda _: "An empty note removes it.", own))


def _labelled(state: State) -> Hypothesis | None:
    """The selected hypothesis, if its labels and notes may be shown. Otherwise says why not."""
    if state.hide_gold or not state.hypothesis:
        state.say(scope.HIDDEN if state.hide_gold else "Type a hypothesis first, with h.", warning=True)
    elif state.mode in _WITHOUT_A_PAIR:
        state.say("Go to a sentence first: this would change one that is not on screen.", warning=True)
    else:
        return state.hypothesis
    return None


def _try(state: State, change: Callable[[Notes], Notes]) -> bool:
    try:
        keeping.save(state, state.index, change)
    except InputError as error:
        state.say(f"Nothing changed: {error}.", warning=True)
        return False
    return True

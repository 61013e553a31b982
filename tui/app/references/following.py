"""Moving among a document's mentions."""

from collections.abc import Sequence

from discourse_tui.tui.app import moves
from discourse_tui.tui.app.references.chains import Chains, chains_in, in_focus
from discourse_tui.tui.app.state import State


def start(state: State) -> None:
    """At the sentence's first anaphor, or else at the nearest mention that has a link."""
    chains, line = chains_in(state, state.place.document), state.place.line
    if not chains:
        state.say("The references are not found yet.")
    elif chains.linked:
        nearest = min(chains.linked, key=lambda m: (abs(chains.mentions[m].line - line), not chains.links[m]))
        _go(state, chains, [nearest])
    else:
        state.enter("follow")


def start_at(state: State, document: int, mention: int) -> None:
    if chains := chains_in(state, document):
        state.column = moves.first_column(state.topic, document)
        _go(state, chains, [mention])


def along_chain(state: State, step: int) -> None:
    if focus := in_focus(state):
        _step(state, focus, focus[0].chain(focus[1]), step)


def along_text(state: State, step: int) -> None:
    if focus := in_focus(state):
        _step(state, focus, focus[0].linked, step)


def to_antecedent(state: State) -> None:
    if focus := in_focus(state):
        chains, mention = focus
        refused = [link for link in chains.references.refused if link.anaphor == mention]
        if links := chains.links[mention] or refused:
            _go(state, chains, [*state.trail, links[0].antecedent])
        else:
            state.say("This mention has no antecedent.")


def back(state: State) -> None:
    if (focus := in_focus(state)) and len(state.trail) > 1:
        _go(state, focus[0], state.trail[:-1])
    else:
        state.say("There is no jump to go back from.")


def _step(state: State, focus: tuple[Chains, int], mentions: Sequence[int], step: int) -> None:
    chains, here = focus
    if ordered := mentions[::step]:
        _go(
            state,
            chains,
            [*state.trail[:-1], next((m for m in ordered if (m - here) * step > 0), ordered[0])],
        )


def _go(state: State, chains: Chains, trail: Sequence[int]) -> None:
    state.column = moves.first_column(state.topic, state.place.document, chains.mentions[trail[-1]].line)
    state.enter("follow", trail)

"""Moving among a document's mentions."""

from collections.abc import Sequence

from discourse_tui.tui.app.state import navigation
from discourse_tui.tui.app.state.chains import Chains, chains_in
from discourse_tui.tui.app.state.state import State


def start(state: State) -> None:
    """At the sentence's first anaphor, or else at the nearest mention."""
    if not (chains := chains_in(state, state.place.document)):
        return state.say("The references are not found yet.")

    def distance(mention: int) -> tuple[int, bool, bool]:
        lines = abs(chains.mentions[mention].line - state.place.line)
        return lines, not chains.links[mention], mention not in chains.number

    return go(state, chains, sorted(range(len(chains.mentions)), key=distance)[:1])


def start_at(state: State, document: int, mention: int) -> None:
    if chains := chains_in(state, document):
        state.column = navigation.first_column(state.topic, document)
        go(state, chains, [mention])


def go(state: State, chains: Chains, trail: Sequence[int]) -> None:
    if trail:
        columns = navigation.columns_of(state.topic, state.place.document)
        column = navigation.first_column(state.topic, state.place.document, chains.mentions[trail[-1]].line)
        state.column = min(column, columns[-1])
    state.trail = list(trail)
    state.changed()

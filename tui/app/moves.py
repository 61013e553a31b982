"""Moving the cursor."""

from bisect import bisect_left

from discourse_tui.engine.core.topic import Topic
from discourse_tui.tui.app.state import State


def first_column(topic: Topic, document: int, line: int = 0) -> int:
    """Of the first counted sentence from that line on."""
    return bisect_left(topic.places, (document, line), key=lambda place: place[:2])


def columns_of(topic: Topic, document: int) -> range:
    return range(first_column(topic, document), first_column(topic, document + 1))


def sentence(state: State, step: int) -> None:
    state.select(column=state.column + step)


def hypothesis(state: State, step: int) -> None:
    state.select(row=(state.row + step) % max(len(state.topic.hypotheses), 1))


def topic(state: State, step: int) -> None:
    if len(state.topics) == 1:
        state.say("Only one topic is open.")
    state.select(index=(state.index + step) % len(state.topics))


def document(state: State, step: int) -> None:
    """Backwards, the start of this document comes first."""
    if step > 0:
        state.select(column=first_column(state.topic, state.place.document + 1))
    else:
        before = state.topic.places[max(state.column - 1, 0)]
        state.select(column=first_column(state.topic, before.document))


def end(state: State, step: int) -> None:
    state.select(column=step * len(state.topic.places))


def contradiction(state: State, step: int) -> None:
    """Through the topic's hypotheses, going round."""
    if not (state.settled and state.result) or state.result.contradiction is None:
        return state.say("These scores have no contradictions: that takes the NLI model's final reading.")
    rows, columns = (axis.tolist() for axis in state.result.contradicts.nonzero())
    if not (pairs := list(zip(rows, columns, strict=True))):
        return state.say("No sentence is found to contradict a hypothesis.")
    here, order = (state.row, state.column), pairs[::step]
    pair = next((one for one in order if (one > here if step > 0 else one < here)), order[0])
    state.select(row=pair[0], column=pair[1])
    return state.say(f"Contradiction {pairs.index(pair) + 1} of {len(pairs)}.")


def marked(state: State, step: int) -> None:
    """To the next sentence that is found or missed, going round."""
    if not (state.result and state.hypothesis):
        return
    flags = state.result.entails[state.row]
    if not state.hide_gold:
        flags = flags | (state.result.gold[state.row] & state.result.judged[state.row])
    if columns := flags.nonzero()[0].tolist()[::step]:
        state.select(column=next((c for c in columns if (c - state.column) * step > 0), columns[0]))
    else:
        state.say("No sentence is found for this hypothesis.")

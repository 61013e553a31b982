"""Moving the cursor."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import TypeVar

from discourse_tui.engine.core.topic import Topic
from discourse_tui.tui.app.state.state import State

T = TypeVar("T", int, tuple[int, ...])


def beyond(ordered: Sequence[T], here: T, step: int) -> T:
    """The nearest in that direction, going round."""
    at = bisect_right(ordered, here) if step > 0 else bisect_left(ordered, here) - 1
    return ordered[at % len(ordered)]


def first_column(topic: Topic, document: int, line: int = 0) -> int:
    """Of the first counted sentence from that line on."""
    return bisect_left(topic.places, (document, line), key=lambda place: place[:2])


def columns_of(topic: Topic, document: int) -> range:
    return range(first_column(topic, document), first_column(topic, document + 1))


def sentence(state: State, step: int) -> None:
    state.select(column=state.column + step)


def hypothesis(state: State, step: int) -> None:
    choose_hypothesis(state, (state.row + step) % max(len(state.topic.hypotheses), 1))


def choose_hypothesis(state: State, row: int) -> None:
    """The cursor keeps its sentence, unless the hypotheses are a summary that is being checked."""
    to_evidence(state, row) if state.options.text else state.select(row=row)


def to_evidence(state: State, row: int) -> None:
    state.select(row=row)
    if one := state.verification:
        state.select(column=next(iter((*one.against, *one.evidence)), None))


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
    pairs: list[tuple[int, ...]] = list(zip(rows, columns, strict=True))
    if not pairs:
        return state.say("No sentence is found to contradict a hypothesis.")
    pair = beyond(pairs, (state.row, state.column), step)
    state.select(row=pair[0], column=pair[1])
    return state.say(f"Contradiction {pairs.index(pair) + 1} of {len(pairs)}.")


def marked(state: State, step: int) -> None:
    """To the next sentence that is found or missed, going round."""
    if not (state.result and state.hypothesis):
        return
    flags = state.result.entails[state.row]
    if not state.hide_gold:
        flags = flags | (state.result.gold[state.row] & state.result.judged[state.row])
    cited = (*one.evidence, *one.against) if (one := state.verification) else ()
    if columns := sorted({*flags.nonzero()[0].tolist(), *cited}):
        state.select(column=beyond(columns, state.column, step))
    else:
        state.say("No sentence is found for this hypothesis.")

"""Every job that the screen could use, the most urgent first."""

from collections.abc import Iterator
from functools import lru_cache

from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.worker import jobs
from discourse_tui.tui.app.worker.jobs import Job, Work

ORACLE_STEPS = range(50, 101)
"""The oracle's p, in hundredths."""

_MOST_PAIRS_TO_PREPARE = 50_000
_COARSE_POINTS = 6
_NEARBY = (1, -1, 2, -2)
_DOWNLOADED = ("embeddings", "nli", "confirm")


def on_screen(state: State) -> Iterator[Work]:
    """What the user is looking at."""
    topic, settings, answers = state.topic, state.settings, state.answers
    if state.options.nli:
        yield jobs.inapplicable
    if state.result is None and "nli" in settings and not state.options.nli_alone:
        yield jobs.score_at_once(topic, settings)
        if not answers.failure(jobs.score_at_once(topic, settings)):
            yield from _score(state, topic, settings.off("nli"))
    # Mentions and explanations of a first pass are quick, and make the wait for the rest worth having.
    if not state.first_pass:
        yield from _score(state, topic, settings)
    if state.result and state.result.left_out:
        yield jobs.tuned_on(topic)
    yield jobs.context(topic, settings)
    yield from _explain(state, 0)
    yield from _score(state, topic, settings)
    if job := state.resolving:
        yield job
    if state.options.text and not state.outside:
        yield jobs.verify(topic, settings)
    if isinstance(state.pin, Settings):
        yield from _score(state, topic, state.pin)


def while_typing(state: State) -> Iterator[Job]:
    if not state.options.nli_alone:
        yield jobs.rehearsal(state.own_notes.topic, state.settings)


def in_advance(state: State) -> Iterator[Job]:
    """What the user may look at next."""
    topic, settings = state.topic, state.settings
    if not state.settled or state.outside:
        return
    for step in _NEARBY:
        yield from _explain(state, step)
    if not topic.judged:
        yield jobs.verify(topic, settings)
    for other in state.topics:
        yield from _score(state, other, settings)
    if not can_prepare(topic):
        return
    classified = settings.decider == "classifier" and not state.options.nli_alone
    points = list(curve(settings).values()) if topic.judged and classified else []
    # With the oracle off, a toggle is likelier than a step of p, so the curve's fine points can wait.
    first = len(points) if settings.oracle else _COARSE_POINTS
    for point in points[:first]:
        yield from _score(state, topic, point)
    for name, other_settings in neighbours(settings).items():
        # A model that the user left off may have to be downloaded, which is theirs to ask for.
        if (name in settings or name not in _DOWNLOADED) and not state.obstacle(other_settings):
            yield from _score(state, topic, other_settings)
            yield jobs.context(topic, other_settings)
    for point in points[first:]:
        yield from _score(state, topic, point)


def can_prepare(topic: Topic) -> bool:
    """Whether it is small enough to be scored under dozens of settings that nobody has asked for."""
    return 0 < len(topic.places) * len(topic.hypotheses) <= _MOST_PAIRS_TO_PREPARE


@lru_cache(maxsize=64)
def curve(settings: Settings) -> dict[int, Settings]:
    """The setting at each of the oracle's steps: those beside the present p, then from coarse to fine."""
    here = round(100 * (settings.oracle or 0))

    def urgency(step: int) -> tuple[bool, ...]:
        return tuple(not first for first in (abs(step - here) <= 1, *(step % n == 0 for n in (50, 10, 5))))

    return {step: settings.with_oracle(step / 100) for step in sorted(ORACLE_STEPS, key=urgency)}


@lru_cache(maxsize=64)
def neighbours(settings: Settings) -> dict[str, Settings]:
    """The setting that each toggle leads to."""
    return {name: settings.toggle(name) for name in COMPONENTS}


def _score(state: State, topic: Topic, settings: Settings) -> Iterator[Job]:
    if not state.answers.get(jobs.score_at_once(topic, settings)):
        yield jobs.score(topic, settings)


def _explain(state: State, step: int) -> Iterator[Job]:
    column = state.column + step
    if 0 <= column < len(state.topic.places) and not state.explanation(column):
        result = state.result
        if result and result.settings and state.topic.hypotheses and (state.settled or state.first_pass):
            yield jobs.explain(state.topic, result.settings, state.row, column)

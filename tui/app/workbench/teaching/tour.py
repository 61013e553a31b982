"""Walking through the lessons, and the card that shows each."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from textual.strip import Strip

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.formats import load
from discourse_tui.engine.formats.files import SAMPLES
from discourse_tui.tui.app.look.text import line, wrap
from discourse_tui.tui.app.look.view import Captions, Pane
from discourse_tui.tui.app.state import State, reads_gold
from discourse_tui.tui.app.work import jobs
from discourse_tui.tui.app.work.jobs import Job
from discourse_tui.tui.app.workbench.comparing import pins
from discourse_tui.tui.app.workbench.teaching.findings import Told
from discourse_tui.tui.app.workbench.teaching.lessons import LESSONS, tell

_VOTE = "Does the selected sentence, read in its context, entail the hypothesis? Take a vote, then press v."
_LONGEST_TEXT = 290


class Card(Pane):
    MODE = "tour"

    def captions(self) -> Captions:
        ink, number = self.ink, self.state.bench.lesson or 0
        title = "Vote" if self.state.hide_gold else LESSONS[number].title
        return Captions(line((title, ink.key)), self.stepper("lesson", number, len(LESSONS)))

    def body(self, width: int, height: int) -> list[Strip]:
        state, ink = self.state, self.ink
        if state.bench.lesson is None or state.hide_gold:
            return wrap([(_VOTE, ink.text)], width)
        told, failure = _told(state), state.answers.failure(_job(state))
        live = told.text if told else f"No scores: {failure.message}." if failure else "Scoring…"
        idea, numbers = (LESSONS[state.bench.lesson].idea, ink.text), (live, ink.accent)
        apart = wrap([idea], width) + wrap([numbers], width)
        return self.scrolled(
            apart if len(apart) <= height else wrap([idea, (" ", ink.text), numbers], width), height
        )


def height_wanted(width: int) -> int:
    """The same for every step, so that the text below stays where it is."""
    return max(_LONGEST_TEXT // max(width - 4, 1) + 1, 3) + 2


def start(state: State) -> None:
    if _index(state) is None:
        state.say("The tour runs on the tiny sample. Start it with: discourse-tui --tour", warning=True)
    else:
        pins.pin(state, None)
        go(state, 0)


def step(state: State, by: int) -> None:
    number = (state.bench.lesson or 0) + by
    if number >= len(LESSONS):
        end(state)
    else:
        go(state, max(number, 0))


def go(state: State, number: int) -> None:
    settings = LESSONS[number].after.off(*state.unavailable)
    state.bench.lesson, state.bench.landing = number, True
    state.hide_gold &= not reads_gold(settings)
    state.select(index=_index(state))
    state.choose(settings)
    state.come_from(_before(state))
    state.stay_in("tour")


def end(state: State) -> None:
    state.bench.lesson = None
    state.choose(state.bench.start.off(*state.unavailable))
    state.stay_in("read")
    state.say("The tour is over. ? lists every key.")


def follow(state: State) -> None:
    """Which pair a step shows can depend on the scores, so the cursor waits for them."""
    if state.mode == "tour" and state.bench.landing and (told := _told(state)):
        state.bench.landing = False
        state.select(index=_index(state), row=told.row, column=told.column)


def wishes(state: State) -> Iterator[Job]:
    if state.bench.lesson is not None:
        yield _job(state)
        yield jobs.score(_job(state).topic, _before(state))


def _before(state: State) -> Settings:
    return LESSONS[state.bench.lesson or 0].before.off(*state.unavailable)


def _told(state: State) -> Told | None:
    told: Told | None = state.answers.get(_job(state))
    return told


def _job(state: State) -> Job:
    return Job(tell, state.topics[_index(state) or 0], state.bench.lesson, tuple(state.unavailable))


def _index(state: State) -> int | None:
    """The lessons quote the sample, so no other text will do."""
    sample = _sample()
    own = len(sample.hypotheses)
    for index, notes in enumerate(state.bench.notes):
        if notes.topic.documents == sample.documents and notes.topic.hypotheses[:own] == sample.hypotheses:
            return index
    return None


@cache
def _sample() -> Topic:
    return load(SAMPLES / "tiny.xml")[0]

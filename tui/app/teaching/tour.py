"""Walking through the lessons, and the card that shows each."""

from collections.abc import Iterator
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.formats import load
from discourse_tui.engine.notes.notes import Notes
from discourse_tui.tui.app.state import persistence, pins
from discourse_tui.tui.app.state.state import State, reads_gold
from discourse_tui.tui.app.teaching.lessons import LESSONS, TOPIC, told
from discourse_tui.tui.app.widgets.host import Host
from discourse_tui.tui.app.widgets.keys import both_ways
from discourse_tui.tui.app.widgets.text import BLANK, line, link, wrap
from discourse_tui.tui.app.widgets.views import Readout
from discourse_tui.tui.app.worker import jobs

_VOTE = "Does the selected sentence, read in its context, entail the hypothesis? Take a vote, then press v."


class TourCard(Readout, can_focus=True):
    BINDINGS: ClassVar = [
        *both_ways("left,backspace,pageup|right,space,pagedown", "step", "Previous or next step", "step"),
        Binding("enter", "app.perform('why')", "why"),
        Binding("v", "app.perform('vote')", "vote"),
        Binding("0", "app.perform('reset')", "reset"),
        Binding("escape", "end", "end the tour"),
    ]

    def jobs(self) -> Iterator[jobs.Job]:
        return (jobs.score(*side) for side in self._sides())

    def draw(self, width: int) -> list[Text]:
        state, look, number = self.state, self.look, self.state.lesson or 0
        lesson = LESSONS[number]
        place = line(
            ("‹ ", look.key + link("step(-1)")),
            (f"{number + 1} of {len(LESSONS)}", look.dim),
            (" ›", look.key + link("step(1)")),
        )
        self.caption(line(("Vote" if state.hide_gold else lesson.title, look.key)), place)
        after, before = (state.answers.result(*side) for side in self._sides())
        failure = next(filter(None, map(state.answers.failure, self.jobs())), None)
        live = (
            told(lesson, before, after)
            if before and after
            else f"No scores: {failure.message}."
            if failure
            else "Scoring…"
        )
        parts = [(_VOTE, look.text)] if state.hide_gold else [(lesson.idea, look.text), (live, look.accent)]
        lines = [text for part in parts for text in wrap([part], width)]
        # As tall for every step, so that the text above stays where it is.
        tallest = 1 + max(len(wrap([(one.idea, look.text)], width)) for one in LESSONS)
        return lines + [BLANK] * (tallest - len(lines))

    def action_step(self, by: int) -> None:
        number = (self.state.lesson or 0) + by
        go(self.state, max(number, 0)) if number < len(LESSONS) else self.action_end()

    def action_end(self) -> None:
        state = self.state
        state.lesson, state.settings = None, state.options.settings.off(*state.unavailable)
        if len(state.topics) > 1 and (index := _index(state)) is not None:
            state.select(index=0 if index else 1)
            del state.topics[index], state.notes[index]
            state.index = 0
        state.say("The tour is over. ? lists every key.")

    def _sides(self) -> list[tuple[Topic, Settings]]:
        lesson, state = LESSONS[self.state.lesson or 0], self.state
        topic = state.topics[_index(state) or 0]
        return [(topic, settings.off(*state.unavailable)) for settings in (lesson.after, lesson.before)]


def start(app: Host) -> None:
    """The tour's topic joins those that are open, and nothing that is done to it is saved."""
    state = app.state
    if state.options.scores or state.options.nli_alone or state.options.text:
        return state.say(
            "The tour is of the built-in system. Start it with: discourse-tui --tour", warning=True
        )
    app.go_home()
    [topic], index = load(TOPIC), _index(state)
    if index is None:
        if any(one.t_id == topic.t_id for one in state.topics):
            return state.say(
                "Another topic has the tour's id. Start it with: discourse-tui --tour", warning=True
            )
        persistence.load(state, index := len(state.topics), topic)
    persistence.adopt(state, index, Notes(topic, kept=False))
    pins.pin(state, None)
    return go(state, 0)


def go(state: State, number: int) -> None:
    lesson = LESSONS[number]
    state.lesson, state.settings = number, lesson.after.off(*state.unavailable)
    state.oracle_p = state.settings.oracle or state.oracle_p
    state.hide_gold &= not reads_gold(state.settings)
    state.select(index=_index(state))
    state.come_from(lesson.before.off(*state.unavailable))
    state.select(row=lesson.row, column=state.topic.columns[lesson.sentence])


def _index(state: State) -> int | None:
    return next((n for n, topic in enumerate(state.topics) if topic.source == TOPIC), None)

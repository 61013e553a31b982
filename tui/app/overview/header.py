"""The top lines: the topic's figures, where they come from, and anything that is wrong."""

import time
from collections.abc import Iterator

from rich.text import Text

from discourse_tui.tui.app.overview.provenance import sources, warnings
from discourse_tui.tui.app.state import cells
from discourse_tui.tui.app.widgets.text import BLANK, at_most, command, joined, labelled, line, spread, wrap
from discourse_tui.tui.app.widgets.views import Readout

_SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"
_FRAMES_A_SECOND = 8
_SECONDS_UNNOTICED = 0.15
_SHORTEST_TITLE = 16
_LONGEST_WARNING = 3


class Header(Readout):
    _waiting_since: float | None = None

    def on_mount(self) -> None:
        self.set_interval(1 / _FRAMES_A_SECOND, self._spin)

    def draw(self, width: int) -> list[Text]:
        state, look = self.state, self.look
        number = f"{state.index + 1}/{len(state.topics)} " if len(state.topics) > 1 else ""
        title = line(
            (number, look.dim), (state.topic.title or state.topic.t_id, look.strong + command("topics"))
        )
        figures = list(self._figures())
        while len(figures) > 1 and sum(one.cell_len + 3 for _, one in figures) > width - _SHORTEST_TITLE:
            figures.remove(max(figures, key=lambda figure: figure[0]))
        activity = self._activity()
        lines = [
            spread(title, joined((figure for _, figure in figures), "   "), width),
            spread(sources(state, look, width - activity.cell_len - 2), activity, width),
        ]
        for text in warnings(state):
            wrapped = at_most(wrap([(text, look.warn)], width - 2), _LONGEST_WARNING, width - 2)
            lines += labelled(("!", look.warn), wrapped, 2)
        return lines

    def _figures(self) -> Iterator[tuple[int, Text]]:
        """Each with its rank: the highest is the first to go when room is short."""
        state, look, result = self.state, self.look, self.state.result
        if state.hide_gold or not state.topic.judged or not result:
            absent = "F1 –" if state.topic.judged else "no gold, so no F1"
            yield 0, line(("gold hidden" if state.hide_gold else absent, look.dim))
            return
        average, deviation = cells.micro(result)
        value = look.text if state.settled else look.dim
        other = (cells.pinned(state) if state.pinned else state.previous) if state.settled else None
        f1 = line(("F1 ", look.dim), (f"{average.f1:.1f}", look.key if state.settled else value))
        if state.options.scores:
            f1 = line((f"{state.outside.label if state.outside else 'this system'}: ", look.warn), f1)
        if len(result.runs) > 1:
            f1.append(f" ±{deviation:.1f}", look.dim)
        if other and other.topic.judged:
            f1.append(self._change(average.f1 - cells.micro(other)[0].f1))
            f1.append(f" vs {state.pinned.label}" if state.pinned and state.options.scores else "", look.dim)
        yield 0, f1
        precision, recall = (f"{average.precision:.1f}", value), (f"{average.recall:.1f}", value)
        yield 1, line(("P ", look.dim), precision, ("  R ", look.dim), recall)
        if other:
            counts = zip(
                ("fixed", "broke"), cells.fixed_and_broken(result, other), (look.good, look.bad), strict=True
            )
            yield (
                4,
                joined(
                    (line((f"{word} {n}", style if n else look.dim)) for word, n, style in counts),
                    (" · ", look.faint),
                ),
            )
        if state.settled and (against := cells.contradiction(result)):
            both = (f"  P {against.precision:.1f}  R {against.recall:.1f}", look.dim)
            yield 3, line(("≠ F1 ", look.contra), (f"{against.f1:.1f}", value), both)
        if len(state.topics) > 1:
            yield 2, self._all_topics()

    def _all_topics(self) -> Text:
        state, look = self.state, self.look
        judged = [topic for topic in state.topics if topic.judged]
        results = [state.result_of(topic) for topic in judged]
        if (f1 := cells.f1(results)) is None:
            return line((f"all topics {sum(map(bool, results))}/{len(results)}…", look.dim))
        before = None
        if state.pinned:
            before = cells.f1([state.pinned.by_topic.get(topic.t_id) for topic in judged])
        elif (old := state.previous) and old.settings and old.settings != state.settings:
            before = cells.f1([state.answers.result(topic, old.settings) for topic in judged])
        corrected = any(notes.corrections for notes in state.notes if notes is not state.own_notes)
        change = BLANK if before is None else self._change(f1 - before)
        return line(
            ("all topics ", look.dim), (f"{f1:.1f}", look.text), change, (" corrected" * corrected, look.warn)
        )

    def _change(self, points: float) -> Text:
        change = "=" if abs(points) < 0.05 else f"{'▲' if points > 0 else '▼'}{abs(points):.1f}"
        return line(" ", (change, self.look.sign(points)))

    def _activity(self) -> Text:
        state, now = self.state, time.monotonic()
        if state.activity != "urgent":
            self._waiting_since = None
            return BLANK
        self._waiting_since = self._waiting_since or now
        if state.result and not state.first_pass and now - self._waiting_since < _SECONDS_UNNOTICED:
            return BLANK
        doing = state.step.stage if state.step else "working"
        if state.step and state.step.total > 1:
            doing += f" {100 * state.step.done // state.step.total}%"
        return line((f"{_SPINNER[int(now * _FRAMES_A_SECOND) % len(_SPINNER)]} {doing}", self.look.accent))

    def _spin(self) -> None:
        if self.state.activity == "urgent" and self.screen.is_current:
            self.sync()

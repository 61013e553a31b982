"""The top lines: the topic's figures, where they come from, and anything that is wrong."""

import time
from collections.abc import Iterator

from textual.strip import Strip

from discourse_tui.tui.app import verdicts
from discourse_tui.tui.app.look.text import BLANK, joined, line, link, spread
from discourse_tui.tui.app.look.view import View
from discourse_tui.tui.app.overview.provenance import sources, warnings

_SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"
_FRAMES_A_SECOND = 8
_SECONDS_UNNOTICED = 0.15
_SHORTEST_TITLE = 18


class Header(View):
    def __init__(self, *, id: str) -> None:
        super().__init__(id=id)
        self._waiting_since: float | None = None

    def on_mount(self) -> None:
        self.set_interval(1 / _FRAMES_A_SECOND, self._spin)

    def draw(self, width: int, height: int) -> list[Strip]:
        state, ink, width = self.state, self.ink, width - 2
        title = line((state.topic.title or state.topic.t_id, ink.strong))
        if len(state.topics) > 1:
            title = line((f"{state.index + 1}/{len(state.topics)} ", ink.dim), title)
            title = title.apply_style(link("action", "topics"))
        figures = list(self._figures())
        while len(figures) > 1 and sum(one.cell_length + 3 for _, one in figures) > width - _SHORTEST_TITLE:
            figures.remove(max(figures, key=lambda figure: figure[0]))
        activity = self._activity()
        lines = [
            spread(title, joined((figure for _, figure in figures), "   "), width),
            spread(sources(state, ink, width - activity.cell_length - 2), activity, width),
            *(line((text, ink.warn)) for text in warnings(state, width)),
        ]
        return [line(" ", strip) for strip in lines]

    def _figures(self) -> Iterator[tuple[int, Strip]]:
        """Each with its rank: the highest is the first to go when room is short."""
        state, ink, result = self.state, self.ink, self.state.result
        if state.hide_gold or not state.topic.judged or not result:
            absent = (
                "gold hidden" if state.hide_gold else "F1 –" if state.topic.judged else "no gold, so no F1"
            )
            yield 0, line((absent, ink.dim))
            return
        average, spread_of_runs = verdicts.micro(result)
        value = ink.text if state.settled else ink.dim
        f1 = line(("F1 ", ink.dim), (f"{average.f1:.1f}", ink.key if state.settled else value))
        if len(result.runs) > 1:
            f1 = line(f1, (f" ±{spread_of_runs:.1f}", ink.dim))
        other = verdicts.pinned(state) or state.previous
        if other and state.settled and other.topic.judged:
            f1 = line(f1, " ", self._change(average.f1 - verdicts.micro(other)[0].f1))
        if state.topic.t_id in state.corrected:
            f1 = line(f1, (" corrected labels", ink.warn))
        yield 0, f1
        precision, recall = (f"{average.precision:.1f}", value), (f"{average.recall:.1f}", value)
        yield 1, line(("P ", ink.dim), precision, ("  R ", ink.dim), recall)
        if state.settled and (against := verdicts.contradiction_average(result)):
            yield (
                4,
                line(
                    ("≠ F1 ", ink.contra),
                    (f"{against.f1:.1f}", value),
                    (f" P {against.precision:.1f} R {against.recall:.1f}", ink.dim),
                ),
            )
        if other and state.settled:
            fixed, broken = verdicts.fixed_and_broken(result, other)
            counts = (
                line((f"{word} {count}", style if count else ink.dim))
                for word, count, style in (("fixed", fixed, ink.good), ("broke", broken, ink.bad))
            )
            yield 3, joined(counts, (" · ", ink.faint))
        if len(state.topics) > 1:
            yield 2, self._all_topics()

    def _all_topics(self) -> Strip:
        state, ink = self.state, self.ink
        judged = [topic for topic in state.topics if topic.judged]
        results = [state.result_of(topic) for topic in judged]
        f1 = verdicts.f1(results)
        if f1 is None:
            return line((f"all topics {sum(map(bool, results))}/{len(results)}…", ink.dim))
        figure = line(("all topics ", ink.dim), (f"{f1:.1f}", ink.text))
        before = None
        if state.pinned:
            before = verdicts.f1([state.pinned.results.get(topic.t_id) for topic in judged])
        elif state.previous and state.previous.settings:
            before = verdicts.f1([state.answers.result(topic, state.previous.settings) for topic in judged])
        if before is not None:
            figure = line(figure, " ", self._change(f1 - before))
        return line(figure, (" corrected", ink.warn)) if state.corrected - {state.topic.t_id} else figure

    def _change(self, points: float) -> Strip:
        arrow = "=" if abs(points) < 0.05 else "▲" if points > 0 else "▼"
        return line((f"{arrow}{abs(points):.1f}" if arrow != "=" else arrow, self.ink.sign(points)))

    def _activity(self) -> Strip:
        state, ink, now = self.state, self.ink, time.monotonic()
        if state.activity != "urgent":
            self._waiting_since = None
            return BLANK
        self._waiting_since = self._waiting_since or now
        if state.result and not state.first_pass and now - self._waiting_since < _SECONDS_UNNOTICED:
            return BLANK
        doing = state.step.stage if state.step else "working"
        if state.step and state.step.total > 1:
            doing += f" {100 * state.step.done // state.step.total}%"
        frame = _SPINNER[int(now * _FRAMES_A_SECOND) % len(_SPINNER)]
        return line((f"{frame} {'first pass · ' if state.first_pass else ''}{doing}", ink.accent))

    def _spin(self) -> None:
        if self.state.activity == "urgent":
            self.sync()

"""The topic switcher."""

from textual.strip import Strip

from discourse_tui.engine.formats.text import counted
from discourse_tui.tui.app import moves, verdicts
from discourse_tui.tui.app.look.text import line, link, spread
from discourse_tui.tui.app.look.view import Captions, Pane
from discourse_tui.tui.app.work import jobs


class TopicList(Pane):
    MODE = "topics"

    def captions(self) -> Captions:
        return Captions(line(("Topics", self.ink.dim)))

    def body(self, width: int, height: int) -> list[Strip]:
        state, ink = self.state, self.ink
        lines = []
        for index in self.window(len(state.topics), height, range(state.index, state.index + 1)):
            topic = state.topics[index]
            sizes = [
                counted(len(topic.places), "sentence"),
                counted(len(topic.hypotheses), "hypothesis"),
            ]
            facts = line(
                (f"{sizes[0]:>16}{sizes[1]:>16}" if width > 66 else "", ink.dim),
                (f"{self._f1(index):>11}", ink.text),
            )
            row = spread(line((topic.title or topic.t_id, ink.text)), facts, width - 1)
            lines.append(
                self.option(row, width, chosen=index == state.index).apply_style(link("index", index))
            )
        return lines

    def roll(self, lines: int) -> None:
        moves.topic(self.state, 1 if lines > 0 else -1)

    def _f1(self, index: int) -> str:
        state, topic = self.state, self.state.topics[index]
        if state.answers.failure(jobs.score(topic, state.settings)):
            return "no scores"
        if state.hide_gold or not topic.judged:
            return "" if topic.judged else "no gold"
        f1 = verdicts.f1([state.result_of(topic)])
        return "…" if f1 is None else f"F1 {f1:.1f}{'*' if topic.t_id in state.corrected else ''}"

"""The selected pair's explanation in a few lines."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.text import Text

from discourse_tui.tui.app.explanation import wording
from discourse_tui.tui.app.widgets.text import BLANK, at_most, command, flow, labelled, line, wrap
from discourse_tui.tui.app.widgets.views import Readout

if TYPE_CHECKING:
    from discourse_tui.engine import Explanation

_INDENT = 11


class Summary(Readout):
    def draw(self, width: int) -> list[Text]:
        state, look, message = self.state, self.look, wording.waiting(self.state)
        more = line(("enter", look.key), (" for all of it", look.dim), style=command("why"))
        self.caption(wording.title(state, look), BLANK if message else more)
        if explanation := state.explanation(state.column):
            return self._lines(explanation, width, max(self.size.height, 1))
        # Greyed for the moment that the next one takes, which is calmer than a blank.
        greyed = [line((text.plain, look.faint)) for text in self.lines]
        return greyed if greyed and not message else wrap([(message or "Explaining…", look.dim)], width)

    def _lines(self, explanation: Explanation, width: int, height: int) -> list[Text]:
        look, reading, room = self.look, explanation.reading, width - _INDENT
        lines = at_most(wrap([(wording.reason(explanation, self.state), look.text)], width), height, width)
        sections = {
            "read as": wrap(wording.resolved(reading.sentence, reading.edits, look), room)
            if reading.edits
            else [],
            "NLI model": self._answers(explanation, room),
            "words": flow(self._words(explanation), room),
        }
        for label, body in sections.items():
            if left := height - len(lines):
                lines += labelled((label, look.dim), at_most(body, left, room), _INDENT)
        return lines

    def _words(self, explanation: Explanation) -> list[Text]:
        groups = []
        for source, place in wording.SOURCES.items():
            if words := " ".join(word.text for word in explanation.words if word.source == source):
                groups.append(line((words, wording.colour(source, self.look)), (f": {place}", self.look.dim)))
        return groups

    def _answers(self, explanation: Explanation, room: int) -> list[Text]:
        look = self.look
        if not (answer := wording.last_word(explanation)):
            return wrap([(wording.unread(self.state), look.dim)], room)
        label, sure = max(wording.odds(answer).items(), key=lambda one: one[1])
        who = "the stronger one" if explanation.confirmation else "it"
        return wrap([(f"{who} says ", look.dim), (f"“{label}”, {sure:.0%} sure", look.text)], room)

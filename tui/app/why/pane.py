"""The selected pair's explanation in a few lines."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.strip import Strip

from discourse_tui.tui.app.look.text import (
    BLANK,
    at_most,
    decimal,
    fit,
    flow,
    labelled,
    line,
    link,
    signed,
    wrap,
)
from discourse_tui.tui.app.look.view import Captions, Pane
from discourse_tui.tui.app.why import phrases

if TYPE_CHECKING:
    from discourse_tui.engine.core.explanation import Explanation

_INDENT = 9
_STRONGEST = 4
_SHORTEST_QUOTE = 20


class WhyPane(Pane):
    def __init__(self, *, id: str) -> None:
        super().__init__(id=id)
        self._last: list[Strip] = []

    def captions(self) -> Captions:
        ink = self.ink
        more = line(("enter", ink.key), (" for all of it", ink.dim)).apply_style(link("action", "why"))
        offered = not (phrases.waiting(self.state) or self.state.bench.prompt)
        return Captions(phrases.title(self.state, ink), BLANK, more if offered else BLANK)

    def body(self, width: int, height: int) -> list[Strip]:
        state, ink = self.state, self.ink
        if explanation := state.explanation(state.column):
            self._last = self._lines(explanation, width - _INDENT, height)
            return self._last
        if message := phrases.waiting(state):
            return wrap([(message, ink.dim)], width)
        # Greyed for the moment that the next one takes, which is calmer than a blank.
        return [line((strip.text, ink.faint)) for strip in self._last] or [line(("Explaining…", ink.dim))]

    def _lines(self, explanation: Explanation, room: int, height: int) -> list[Strip]:
        ink, reading = self.ink, explanation.reading
        sections = [("words", flow(self._words(explanation), room))]
        if read := explanation.confirmation:
            odds = f"entails {decimal(read.entailment)}, contradicts {decimal(read.contradiction)}"
            sections.append(("confirm", [line(("the stronger model: ", ink.dim), (odds, ink.text))]))
        if notes := phrases.cautions(explanation):
            sections.append(("note", [line(("; ".join(notes), ink.warn))]))
        if reading.edits:
            sections.append(("read as", wrap(phrases.resolved(reading.sentence, reading.edits, ink), room)))
        if explanation.contributions:
            sections.append(("NLI", [self._answer(explanation, room)]))
            strongest = sorted(explanation.contributions, key=lambda one: -abs(one.amount))[:_STRONGEST]
            weights = (
                line((signed(c.amount), ink.sign(c.amount)), (f" {c.feature}", ink.dim)) for c in strongest
            )
            sections.append(("weighs", flow(weights, room)))
        lines: list[Strip] = []
        for label, body in sections:
            if left := height - len(lines):
                body = (
                    body[:left]
                    if label == "weighs"
                    else at_most(body, left, "   " if label == "words" else " ")
                )
                lines += labelled((label, ink.dim), body, _INDENT)
        return lines

    def _words(self, explanation: Explanation) -> list[Strip]:
        """By source, what is not covered first."""
        groups = []
        for source in sorted(phrases.SOURCES, key=lambda source: source not in phrases.UNCOVERED):
            if words := " ".join(word.text for word in explanation.words if word.source == source):
                origin = f" ← {'only ' * (source == 'document')}{phrases.SOURCES[source]}"
                groups.append(line((words, phrases.colour(source, self.ink)), (origin, self.ink.dim)))
        return groups

    def _answer(self, explanation: Explanation, room: int) -> Strip:
        if not explanation.questions:
            return line((phrases.unread(explanation, self.state), self.ink.dim))
        ink, reading, (first, *others) = self.ink, explanation.reading, explanation.questions
        shortened = first.hypothesis != reading.hypothesis
        head, tail = line(("entails ", ink.dim), (decimal(first.entailment), ink.text)), BLANK
        if first.background:
            tail = line((" with background", ink.dim))
        for other in others:
            how = " with background" if other.background else " as written"
            tail = line((" · ", ink.faint), (decimal(other.entailment), ink.text), (how, ink.dim))
        asked = line((f" for “{first.hypothesis}”", ink.dim)) if shortened else BLANK
        spare = room - head.cell_length - tail.cell_length
        return line(
            head, fit(asked, min(asked.cell_length, spare)) if spare >= _SHORTEST_QUOTE else BLANK, tail
        )

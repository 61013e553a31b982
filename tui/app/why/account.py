"""Everything behind the selected pair's score."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rich.cells import cell_len
from textual.strip import Strip

from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.tui.app.look.text import (
    BLANK,
    Part,
    columns,
    decimal,
    flow,
    labelled,
    line,
    link,
    where,
    wrap,
)
from discourse_tui.tui.app.look.view import Captions, Pane
from discourse_tui.tui.app.why import phrases
from discourse_tui.tui.app.why.ledger import ledger
from discourse_tui.tui.app.work import jobs

if TYPE_CHECKING:
    from discourse_tui.engine.core.explanation import Explanation, Question, Word
    from discourse_tui.engine.core.reading import Span

_TWO_COLUMNS_FROM, _LEDGER, _GAP = 124, 70, 4
_INDENT = 14
_LONGEST_WORD = 20
_BACKGROUND = "Earlier words of the document are read as background, up to the |."


class Account(Pane):
    MODE = "why"

    def captions(self) -> Captions:
        state = self.state
        place = f"{state.place.key[0]} {self._where(state.place.line)}"
        return Captions(phrases.title(state, self.ink), line((place, self.ink.dim)))

    def subject(self) -> object:
        return self.state.index, self.state.row, self.state.column

    def body(self, width: int, height: int) -> list[Strip]:
        state, ink = self.state, self.ink
        explanation = state.explanation(state.column)
        if not (explanation and state.result):
            text = wrap([(state.place.sentence.text, ink.text)], width)
            return [*text, BLANK, *wrap([(phrases.waiting(state), ink.dim)], width)]
        beside = width >= _TWO_COLUMNS_FROM
        room = width - _LEDGER - _GAP if beside else width
        sections = {
            "What would change it": self._flips(room),
            "What covers each word of the hypothesis": self._words(explanation, room),
            "The resolved sentence": self._resolved(explanation, room),
            "What the NLI model read and answered": self._questions(explanation.questions, room)
            or [line((f"NLI: {phrases.unread(explanation, state)}.", ink.dim))],
        }
        if explanation.confirmation:
            sections["What the stronger model read"] = self._questions([explanation.confirmation], room)
        lines = wrap([(state.place.sentence.text, ink.text)], room)
        lines += [line((f"! {note}", ink.warn)) for note in phrases.cautions(explanation)]
        for heading, body in sections.items():
            lines += [BLANK, line((heading, ink.key)), *body]
        sums = ledger(explanation, state.result.threshold, min(_LEDGER, width), ink)
        if explanation.contradicts and explanation.contradiction_contributions:
            against = replace(
                explanation,
                bias=explanation.contradiction_bias,
                contributions=explanation.contradiction_contributions,
            )
            threshold = state.result.contradiction_threshold
            sums[:0] = [*ledger(against, threshold, min(_LEDGER, width), ink, "contradiction"), BLANK]
        return self.scrolled(
            columns([lines, sums], room + _GAP) if beside else [*lines, BLANK, *sums], height
        )

    def _flips(self, room: int) -> list[Strip]:
        state, ink = self.state, self.ink
        job = jobs.flips(state.topic, state.settings, state.row, state.column)
        flips, failure = state.answers.get(job), state.answers.failure(job)
        if flips and state.hide_gold:
            flips = {name: score for name, score in flips.items() if name != "gold-refs"}
        if not flips:
            waiting = failure.message if failure else "Trying each toggle…"
            return wrap(
                [(waiting if flips is None else "No single toggle changes the decision.", ink.dim)], room
            )
        outcome = (
            "no longer found" if state.result and state.result.entails[state.row, state.column] else "found"
        )
        lines = [
            line(
                (f"{COMPONENTS[name].key or ' '} ", ink.key),
                (f"turn {name} {'off' if name in state.settings else 'on'}", ink.text),
                (f" → {decimal(score)}, {outcome}", ink.dim),
                (" (an upper bound)" if name == "gold-refs" and name not in state.settings else "", ink.warn),
            ).apply_style(link("action", f"toggle {name}"))
            for name, score in flips.items()
        ]
        if state.settings.threshold is None:
            lines.append(line(("  Each setting has its own trained threshold.", ink.dim)))
        return lines

    def _words(self, explanation: Explanation, room: int) -> list[Strip]:
        indent = min(max((cell_len(word.text) for word in explanation.words), default=0), _LONGEST_WORD) + 2
        lines = []
        for word in explanation.words:
            cover = wrap(self._covered_by(word), room - indent)
            lines += labelled((word.text, phrases.colour(word.source, self.ink)), cover, indent)
        return lines

    def _covered_by(self, word: Word) -> list[Part]:
        ink = self.ink
        parts = [(f"{phrases.SOURCES[word.source]:<11}", ink.text)]
        if word.by and (word.source != "sentence" or word.by != word.text):
            notes = [word.relation, f"similarity {decimal(word.strength)}" if word.source == "soft" else None]
            if word.source == "document":
                notes.append("no link brings it here" if "global" in self.state.settings else "not covered")
            said = f"“{word.by}”{self._elsewhere(word.span)}"
            parts.append((", ".join(filter(None, [said, *notes])), ink.dim))
        return parts

    def _resolved(self, explanation: Explanation, room: int) -> list[Strip]:
        ink, reading = self.ink, explanation.reading
        if not (reading.edits or reading.omissions):
            return [
                line(
                    (
                        "No edits." if "rewrite" in self.state.settings else "No edits: rewrite is off.",
                        ink.dim,
                    )
                )
            ]
        lines = wrap(phrases.resolved(reading.sentence, reading.edits, ink), room) if reading.edits else []
        for edit in reading.edits + reading.omissions:
            if edit.operation == "omission":
                old = reading.hypothesis[edit.start : edit.end].strip()
                change = [(f"“{old}” leaves the hypothesis, as the document gives it", ink.text)]
            else:
                old = reading.sentence[edit.start : edit.end].strip()
                change = [(f"{old} → " if old else "", ink.text), (edit.text.strip(), ink.added)]
            owed = (f" ({edit.component}{self._elsewhere(edit.source, 'from')})", ink.dim)
            lines += labelled((edit.operation, ink.dim), wrap([*change, owed], room - _INDENT), _INDENT)
        return lines

    def _questions(self, questions: Sequence[Question], room: int) -> list[Strip]:
        ink = self.ink
        lines: list[Strip] = []
        for question in questions:
            lines += [BLANK] if lines else []
            lead = question.background
            read = [("background", (lead, ink.added))] if lead else []
            read.append(
                ("then premise" if lead else "premise", (question.premise[len(lead) :].strip(), ink.text))
            )
            for label, text in (*read, ("hypothesis", (question.hypothesis, ink.text))):
                lines += labelled((label, ink.dim), wrap([text], room - _INDENT), _INDENT)
            odds = dict(zip(question._fields[2:5], question[2:5], strict=True))
            best = max(odds.values())
            answers = (
                line((f"{name} {decimal(p)}", ink.strong if p == best else ink.dim))
                for name, p in odds.items()
            )
            lines += labelled(("answer", ink.dim), flow(answers, room - _INDENT, "  "), _INDENT)
        if any(question.background for question in questions):
            lines += wrap([(_BACKGROUND, ink.dim)], room)
        return lines

    def _elsewhere(self, span: Span | None, word: str = "in") -> str:
        return f" {word} {self._where(span.line)}" if span and span.line != self.state.place.line else ""

    def _where(self, number: int) -> str:
        return where(self.state.topic.documents[self.state.place.document], number)

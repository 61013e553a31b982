"""Everything behind the selected pair's score, in sections."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.text import Text

from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.tui.app.explanation import wording
from discourse_tui.tui.app.explanation.ledger import ledger
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.widgets.look import Look
from discourse_tui.tui.app.widgets.text import (
    BLANK,
    Part,
    command,
    decimal,
    flow,
    labelled,
    line,
    where,
    wrap,
)
from discourse_tui.tui.app.worker import jobs

if TYPE_CHECKING:
    from discourse_tui.engine.core.explanation import Explanation, Question, Word
    from discourse_tui.engine.core.reading import Span

_INDENT = 14
_LONGEST_WORD = 20


class Account:
    """Laid out for one width."""

    def __init__(self, state: State, look: Look, width: int) -> None:
        self._state, self._look, self._width = state, look, width
        self._explanation = state.explanation(state.column)

    def story(self) -> list[Text]:
        state, look, explanation = self._state, self._look, self._explanation
        why = wording.reason(explanation, state) if explanation else wording.waiting(state) or "Explaining…"
        lines = self._wrap((why, look.strong))
        sections = {"The sentence": self._wrap((state.place.sentence.text, look.text))}
        if explanation:
            confirmation = [explanation.confirmation] if explanation.confirmation else []
            sections |= {
                "Where each word of the hypothesis is": self._words(explanation),
                "What was changed before the model read it": self._edits(explanation),
                "What the NLI model read and answered": self._questions(explanation.questions)
                or self._wrap((wording.unread(state), look.dim)),
                "What the stronger model read and answered": self._questions(confirmation),
                "What would change the decision": self._flips(),
            }
        return lines + self._headed(sections)

    def sums(self) -> list[Text]:
        one, result, sections = self._explanation, self._state.result, {}
        if one and result and one.contradicts and (parts := one.contradiction_contributions):
            sums = ledger(
                parts, one.contradiction_bias, result.contradiction_threshold, self._width, self._look
            )
            sections["What adds up to the contradiction score"] = sums
        if one and result and one.contributions:
            sums = ledger(one.contributions, one.bias, result.threshold, self._width, self._look)
            sections["What adds up to the entailment score"] = sums
        return self._headed(sections)[1:]

    def _headed(self, sections: dict[str, list[Text]]) -> list[Text]:
        return [
            text
            for name, body in sections.items()
            if body
            for text in (BLANK, line((name, self._look.key)), *body)
        ]

    def _wrap(self, *parts: Part, label: Part | None = None, indent: int = _INDENT) -> list[Text]:
        return (
            labelled(label, wrap(parts, self._width - indent), indent) if label else wrap(parts, self._width)
        )

    def _flips(self) -> list[Text]:
        state, look = self._state, self._look
        job = jobs.flips(state.topic, state.settings, state.row, state.column)
        if (flips := state.answers.get(job)) is None:
            failure = state.answers.failure(job)
            return self._wrap((failure.message if failure else "Trying each toggle…", look.dim))
        outcome = (
            "no longer found" if state.result and state.result.entails[state.row, state.column] else "found"
        )
        lines = [
            line(
                (f"{COMPONENTS[name].key or ' '} ", look.key),
                (f"turn {name} {'off' if name in state.settings else 'on'}", look.text),
                (f" → {decimal(score)}, {outcome}", look.dim),
                (
                    " (an upper bound)" if name == "gold-refs" and name not in state.settings else "",
                    look.warn,
                ),
                style=command(f"toggle {name}"),
            )
            for name, score in flips.items()
            if not (state.hide_gold and name == "gold-refs")
        ]
        if lines and state.settings.threshold is None and not state.options.nli_alone:
            lines.append(line(("  Each setting has its own trained threshold.", look.dim)))
        return lines or self._wrap(("No single toggle changes it.", look.dim))

    def _words(self, explanation: Explanation) -> list[Text]:
        indent = min(max((cell_len(word.text) for word in explanation.words), default=0), _LONGEST_WORD) + 2
        return [
            text
            for word in explanation.words
            for text in self._wrap(
                *self._place(word), label=(word.text, wording.colour(word.source, self._look)), indent=indent
            )
        ]

    def _place(self, word: Word) -> list[Part]:
        parts = [(wording.SOURCES[word.source], self._look.text)]
        if word.by and (word.source != "sentence" or word.by != word.text):
            notes = [word.relation, f"{word.strength:.0%} alike" if word.source == "soft" else None]
            parts.append(
                (
                    ", ".join(filter(None, [f": “{word.by}”{self._elsewhere(word.span)}", *notes])),
                    self._look.dim,
                )
            )
        return parts

    def _edits(self, explanation: Explanation) -> list[Text]:
        look, reading = self._look, explanation.reading
        lines = self._wrap(*wording.resolved(reading.sentence, reading.edits, look)) if reading.edits else []
        for edit in reading.edits + reading.omissions:
            if edit.operation == "omission":
                old = reading.hypothesis[edit.start : edit.end].strip()
                change = [(f"“{old}” leaves the hypothesis, as the document gives it", look.text)]
            else:
                old = reading.sentence[edit.start : edit.end].strip()
                change = [(f"{old} → " if old else "", look.text), (edit.text.strip(), look.added)]
            owed = (f" (by {edit.component}{self._elsewhere(edit.source, 'from')})", look.dim)
            lines += self._wrap(*change, owed, label=(edit.operation, look.dim))
        return lines or self._wrap(
            ("Nothing." if "rewrite" in self._state.settings else "Nothing: rewrite is off.", look.dim)
        )

    def _questions(self, questions: Sequence[Question]) -> list[Text]:
        look = self._look
        lines: list[Text] = []
        for question in questions:
            lead, odds = question.background, wording.odds(question)
            lines += [BLANK] if lines else []
            if lead:
                lines += self._wrap((lead.rstrip(" |"), look.added), label=("text before", look.dim))
            lines += self._wrap((question.premise[len(lead) :].strip(), look.text), label=("text", look.dim))
            lines += self._wrap((question.hypothesis, look.text), label=("hypothesis", look.dim))
            answers = (
                line((f"{name} {p:.0%}", look.strong if p == max(odds.values()) else look.dim))
                for name, p in odds.items()
            )
            lines += labelled(("answer", look.dim), flow(answers, self._width - _INDENT), _INDENT)
        return lines

    def _elsewhere(self, span: Span | None, word: str = "in") -> str:
        place = self._state.place
        if not span or span.line == place.line:
            return ""
        return f" {word} {where(self._state.topic.documents[place.document], span.line)}"

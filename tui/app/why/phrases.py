"""The parts of an explanation that the short and the full view both say."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.style import Style
from textual.strip import Strip

from discourse_tui.tui.app import verdicts
from discourse_tui.tui.app.look.ink import Ink
from discourse_tui.tui.app.look.text import Part, decimal, line
from discourse_tui.tui.app.reader.markup import bracketed
from discourse_tui.tui.app.state import State

if TYPE_CHECKING:
    from discourse_tui.engine.core.explanation import Explanation, Source
    from discourse_tui.engine.core.reading import Edit

SOURCES: dict[Source, str] = {
    "sentence": "sentence",
    "wordnet": "WordNet",
    "soft": "similar",
    "chain": "chain",
    "bridge": "bridge",
    "global": "global",
    "previous": "previous",
    "document": "elsewhere",
    "nothing": "missing",
}


UNCOVERED: tuple[Source, ...] = ("nothing", "document")


def colour(source: Source, ink: Ink) -> Style:
    if source in UNCOVERED:
        return ink.bad if source == "nothing" else ink.warn
    return ink.text if source in ("sentence", "wordnet", "soft") else ink.added


def title(state: State, ink: Ink) -> Strip:
    if not (state.result and state.hypothesis):
        return line(("Why", ink.dim))
    score, mark = float(state.result.scores[state.row, state.column]), verdicts.mark(state)
    if state.result.contradiction is not None and state.result.contradicts[state.row, state.column]:
        score, mark = float(state.result.contradiction[state.row, state.column]), "contradicts"
    glyph, style = ink.mark(mark)
    verdict = {None: "not found", "unpaired": "not a candidate"}.get(mark, f"{glyph} {mark}")
    return line(
        ("Why ", ink.dim), (decimal(score), ink.strong), (f" {verdict}", ink.dim if glyph == " " else style)
    )


def waiting(state: State) -> str:
    """What to say in place of an explanation."""
    if not state.hypothesis:
        return "There is no hypothesis to explain."
    if state.outside:
        return f"{state.outside.label} gives no reasons. Press O for this system's scores and its reasons."
    if failure := state.failure or state.explanation_failure:
        return f"Nothing to explain: {failure}"
    return "" if state.result else "The text is being analysed."


def resolved(text: str, edits: Sequence[Edit], ink: Ink) -> list[Part]:
    from discourse_tui.engine.core.reading import pieces

    return [
        (bracketed(words), ink.added) if edit else (words, ink.text) for words, edit in pieces(text, edits)
    ]


def cautions(explanation: Explanation) -> list[str]:
    notes = ["cut by retrieval, so its score is 0"] if explanation.cut else []
    return notes + (["one is negated and the other is not"] if explanation.negation_clash else [])


def unread(explanation: Explanation, state: State) -> str:
    """Why the NLI model was asked nothing."""
    if "nli" not in state.settings:
        return "off"
    return "still reading" if state.first_pass else f"not read: the other features rank it {explanation.rank}"

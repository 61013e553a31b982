"""An explanation in plain words, for the short view and the full one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.style import Style
from rich.text import Text

from discourse_tui.tui.app.reader.markup import bracketed
from discourse_tui.tui.app.state import cells
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.widgets.look import Look
from discourse_tui.tui.app.widgets.text import Part, decimal, line
from discourse_tui.tui.app.worker import jobs

if TYPE_CHECKING:
    from discourse_tui.engine.core.explanation import Explanation, Question, Source
    from discourse_tui.engine.core.reading import Edit

SOURCES: dict[Source, str] = {
    "nothing": "not in the document",
    "document": "in the document, but not linked to this sentence",
    "chain": "through another mention of the same thing",
    "bridge": "implied by an earlier mention",
    "global": "a subject of the whole document",
    "previous": "in the sentence before",
    "wordnet": "through a synonym or a more exact word",
    "soft": "through a similar word",
    "sentence": "in the sentence",
}
_CONTEXT: tuple[Source, ...] = ("chain", "bridge", "global", "previous")
_OUTCOMES: dict[cells.Mark | None, str] = {
    None: "not found",
    "right": "found, and gold agrees",
    "false": "found, but gold says no",
    "missed": "missed: gold says yes",
    "overlooked": "gold says it contradicts",
    "cited": "part of the evidence, but not enough alone",
    "unpaired": "not a candidate",
}
_MOST_QUOTED = 4


def colour(source: Source, look: Look) -> Style:
    return {"nothing": look.bad, "document": look.warn}.get(
        source, look.added if source in _CONTEXT else look.text
    )


def title(state: State, look: Look) -> Text:
    if not (state.result and state.hypothesis):
        return line(("Why", look.dim))
    cell = cells.Cells(state, compared=False)[state.column]
    (glyph, style), outcome = look.mark(cell.mark), _OUTCOMES.get(cell.mark, cell.mark)
    if cell.contradiction is not None:
        gold = state.result.gold_contradicts[state.row, state.column]
        judged = state.topic.marks_contradictions and state.hypothesis.judged and not state.hide_gold
        outcome = "contradicts" + (", and gold agrees" if gold else ", but gold says not") * judged
        glyph, style = look.mark("contradicts")
    score = decimal(cell.contradiction or cell.score or 0)
    return line(
        ("Why ", look.dim),
        (score, look.strong),
        (f" {glyph} {outcome}", style) if glyph != " " else (f" {outcome}", look.dim),
    )


def reason(explanation: Explanation, state: State) -> str:
    """The one sentence that says why."""
    assert state.result
    at, settings = (state.row, state.column), state.result.settings or state.settings
    found = bool(state.result.entails[at])
    answer = last_word(explanation)
    reader = "the stronger model" if explanation.confirmation else "the NLI model"

    best = f"the {settings.k} sentences that share the most words with the hypothesis"

    def words(*sources: Source) -> str:
        quoted = [f"“{word.text}”" for word in explanation.words if word.source in sources]
        if len(quoted) > _MOST_QUOTED:
            quoted[_MOST_QUOTED - 1 :] = [f"{len(quoted) - _MOST_QUOTED + 1} more words"]
        return " and ".join(filter(None, (", ".join(quoted[:-1]), *quoted[-1:])))

    if state.result.contradicts[at]:
        sure = f": {reader} is {answer.contradiction:.0%} sure that both cannot be true" if answer else ""
        return f"It contradicts the hypothesis{sure}."
    if settings.decider == "all-yes":
        return "This preset finds every sentence, whatever it says."
    if settings.decider == "bm25":
        return f"It is {'' if found else 'not '}among {best}."
    if found != explanation.entails:
        return f"It is {'' if found else 'not '}found only because you moved the threshold."
    if found and (given := words(*_CONTEXT)):
        rest = "most of the rest" if words("nothing", "document") else "the rest"
        return f"It is found because its context supplies {given}, and the sentence says {rest}."
    if found and (lacking := words("nothing", "document")):
        why = (
            f"{reader} infers the hypothesis from it"
            if answer and answer.entailment > 0.5
            else "the other words match well"
        )
        return f"It is found although it lacks {lacking}, because {why}."
    if found:
        return "It is found because the sentence itself says all that the hypothesis does."
    if explanation.cut:
        return f"It is not found because retrieval kept only {best}."
    if absent := words("nothing"):
        return f"It is not found because nothing in this document says {absent}."
    if unlinked := words("document"):
        return f"It is not found: the document has {unlinked}, but nothing links that to this sentence."
    if explanation.negation_clash:
        return "It is not found: the words match, but only one of the two is negated."
    if answer and answer.entailment <= 0.5:
        return f"It is not found: the words match, but {reader} does not read it as stating the hypothesis."
    return "It is not found: the words match, but its score stays under the threshold."


def last_word(explanation: Explanation) -> Question | None:
    """The stronger model's answer, or else the quick model's best."""
    best = max(explanation.questions, key=lambda one: one.entailment, default=None)
    return explanation.confirmation or best


def odds(answer: Question) -> dict[str, float]:
    return {"entails": answer.entailment, "neither": answer.neutral, "contradicts": answer.contradiction}


def waiting(state: State) -> str:
    """What to say in place of an explanation; empty if one is on its way."""
    if not state.hypothesis:
        return "There is no hypothesis to explain."
    if state.outside:
        return f"{state.outside.label} gives no reasons. Press O for this system's scores and its reasons."
    own = state.answers.failure(jobs.explain(state.topic, state.settings, state.row, state.column))
    if failure := state.failure or (own and own.message):
        return f"Nothing to explain: {failure}"
    return "" if state.result else "The text is being analysed."


def resolved(text: str, edits: Sequence[Edit], look: Look) -> list[Part]:
    from discourse_tui.engine.core.reading import pieces

    return [
        (bracketed(words), look.added) if edit else (words, look.text) for words, edit in pieces(text, edits)
    ]


def unread(state: State) -> str:
    """Why the NLI model was asked nothing."""
    if "nli" not in state.settings:
        return "The NLI model is off."
    if state.first_pass:
        return "The NLI model is still reading, so this score is provisional."
    return "The NLI model did not read it, as other sentences match far better."

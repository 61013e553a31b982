"""What the figures rest on, and anything that is wrong with them."""

import re
from collections.abc import Iterator

from rich.style import Style
from rich.text import Text

from discourse_tui.engine.notes.notes import flag
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.widgets.look import Look
from discourse_tui.tui.app.widgets.text import capitalised, joined, line
from discourse_tui.tui.app.worker import jobs

_WORDINGS, _MOST_WARNINGS = 3, 2
_DETAILS = re.compile(r" \(.*\)")
"""A failed download's long addresses, which are left to the panel."""


def sources(state: State, look: Look, width: int) -> Text:
    """In the fullest words that fit."""
    facts = list(_facts(state, look))
    for brevity in range(_WORDINGS):
        parts = ((wordings[min(brevity, len(wordings) - 1)], style) for wordings, style in facts)
        text = joined(map(line, parts), (" · ", look.faint))
        if text.cell_len <= width:
            break
    return text


def warnings(state: State) -> list[str]:
    texts = [f"{name} is off, because {_DETAILS.sub('', why)}" for name, why in state.unavailable.items()]
    texts += map(capitalised, state.troubles.values())
    if state.failure:
        texts.append(f"No scores: {state.failure}")
    if read := state.own_notes.topic.warnings:
        texts += [
            *read[:_MOST_WARNINGS],
            *[f"N lists all {len(read)} warnings."] * (len(read) > _MOST_WARNINGS),
        ]
    return texts


def _facts(state: State, look: Look) -> Iterator[tuple[list[str], Style]]:
    """The most surprising first, each in ever fewer words."""
    settings, options, notes = state.settings, state.options, state.own_notes
    edited = notes.changes.keys() - {"labels", "judged", "dropped"}
    if edited and state.hide_gold:
        yield ["the scores rest on edited text", "edited text"], look.warn
    elif notes.corrections and not state.hide_gold:
        short = "edited text" if edited - {"links"} else "corrected links" if edited else "corrected labels"
        yield [f"the figures rest on {flag([notes])}", f"with {flag([notes])}", short], look.warn
    if state.outside:
        against = f", compared with {state.pinned.label}" if state.pinned else ""
        yield [f"scores and decisions from {state.outside.label}{against}"], look.warn
        return
    if state.first_pass:
        yield ["provisional: a first pass without the NLI model", "provisional first pass"], look.warn
    if options.nli:
        yield [f"NLI model {options.nli}"] * 2 + [options.nli.rpartition("/")[2]], look.accent
    if options.references:
        yield [f"references from {options.references.name}"] * 2 + [options.references.name], look.accent
    if "gold-refs" in settings:
        yield ["gold-refs: an upper bound"] * 2 + ["upper bound"], look.warn
    if settings.oracle:
        oracle = f"oracle p {settings.oracle:.2f}"
        yield [f"{oracle} uses gold; ± is the spread of its runs", f"{oracle} uses gold", oracle], look.warn
    if state.pinned:
        yield [f"compared with {state.pinned.label}", f"vs {state.pinned.label}"], look.accent
    yield [f"preset {settings.preset}" if settings.preset else "custom setting"] * 2 + [""], look.dim
    # With no hypothesis nothing was fitted, so there is no threshold to speak of.
    if not (state.hypothesis and (result := state.result)):
        return
    threshold = f"threshold {result.threshold if settings.threshold is None else settings.threshold:.2f}"
    if settings.threshold is not None:
        by = "by you" if state.lesson is None else "for the tour"
        moved = f"{threshold}, moved {by} from {result.trained_threshold:.2f}"
        yield [moved, moved, f"{threshold} moved"], look.warn
    elif settings.decider == "bm25":
        yield [f"the top {settings.k} sentences are found"], look.dim
    elif settings.decider == "classifier" and state.options.nli_alone:
        yield [f"{threshold} is fixed, not trained", f"{threshold} fixed"], look.dim
    elif settings.decider == "classifier":
        yield [f"{threshold} from training data", f"{threshold} from training"], look.dim
    if result.left_out:
        tuned = bool(state.answers.get(jobs.tuned_on(state.topic)))
        but = ", but the design was tuned on it" * tuned
        wordings = [f"this topic was left out of the fit{but}", f"left out of the fit{but}"]
        yield [*wordings, "left out of the fit" + ", but tuned on" * tuned], look.dim

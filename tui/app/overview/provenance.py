"""What the figures rest on, and anything that is wrong with them."""

import re
import textwrap
from collections.abc import Iterator
from functools import lru_cache

from rich.style import Style
from textual.strip import Strip

from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.formats.language import language_warning
from discourse_tui.tui.app.look.identity import Same
from discourse_tui.tui.app.look.ink import Ink
from discourse_tui.tui.app.look.text import joined, line
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.work import jobs

_WORDINGS = 3
_DETAILS = re.compile(r" \(.*\)")
"""A failed download's long addresses, which are left to the panel."""


def sources(state: State, ink: Ink, width: int) -> Strip:
    """In the fullest words that fit."""
    facts = list(_facts(state, ink))
    for brevity in range(_WORDINGS):
        parts = ((wordings[min(brevity, len(wordings) - 1)], style) for wordings, style in facts)
        strip = joined((line(part) for part in parts if part[0]), (" · ", ink.faint))
        if strip.cell_length <= width:
            break
    return strip


def warnings(state: State, width: int) -> list[str]:
    """As wrapped lines."""
    texts = [f"{name} is off, because {_DETAILS.sub('', why)}" for name, why in state.unavailable.items()]
    texts += state.bench.troubles.values()
    texts += [one[:1].upper() + one[1:] for one in state.topic.warnings[:3]]
    if state.failure:
        texts.append(f"No scores: {state.failure}")
    if foreign := _foreign(Same(state.topic)):
        texts.append(foreign[0].upper() + foreign[1:])
    wrapper = textwrap.TextWrapper(max(width, 20), "! ", "  ", max_lines=3, placeholder="…")
    return [row for text in texts for row in wrapper.wrap(text)]


def _facts(state: State, ink: Ink) -> Iterator[tuple[list[str], Style]]:
    """The most surprising first, each in ever fewer words."""
    # With no hypothesis nothing was fitted, so there is no threshold to speak of.
    settings, result = state.settings, state.result if state.hypothesis else None
    if state.outside:
        against = f", compared with {state.pinned.label}" if state.pinned else ""
        yield [f"scores and decisions from {state.outside.label}{against}"], ink.warn
        return
    if state.first_pass:
        yield ["provisional: a first pass without the NLI model"] * 2 + ["provisional"], ink.warn
    if state.nli:
        yield [f"NLI model {state.nli}"] * 2 + [state.nli.rpartition("/")[2]], ink.accent
    if state.references:
        yield [f"references from {state.references.name}"] * 2 + [state.references.name], ink.accent
    if "gold-refs" in settings:
        yield ["gold-refs: an upper bound"] * 2 + ["upper bound"], ink.warn
    if settings.oracle:
        oracle = f"oracle p {settings.oracle:.2f}"
        yield [f"{oracle} uses gold; ± is the spread of its runs", f"{oracle} uses gold", oracle], ink.warn
    if state.pinned:
        yield [f"compared with {state.pinned.label}", f"vs {state.pinned.label}"], ink.accent
    yield [f"preset {settings.preset}" if settings.preset else "custom setting"] * 2 + [""], ink.dim
    if result and settings.threshold is not None:
        moved = f"threshold {settings.threshold:.2f}"
        yield (
            [f"{moved}, moved by you from {result.trained_threshold:.2f}"] * 2 + [f"{moved} moved"],
            ink.warn,
        )
    elif result and settings.decider == "classifier" and state.inapplicable:
        fixed = f"threshold {result.threshold:.2f}"
        yield [f"{fixed} is fixed, not trained", f"{fixed} fixed"], ink.dim
    elif result and settings.decider == "classifier":
        trained = f"threshold {result.threshold:.2f} from training"
        yield [f"{trained} data", trained], ink.dim
    elif settings.decider == "bm25":
        yield [f"the top {settings.k} sentences are found"], ink.dim
    if result and result.left_out and not state.answers.get(jobs.tuned_on(state.topic)):
        yield ["this topic was left out of the fit", "left out of the fit"], ink.dim
    elif result and result.left_out:
        wordings = [
            "this topic was left out of the fit, but the design was tuned on it",
            "left out of the fit, but the design was tuned on it",
            "left out of the fit, but tuned on",
        ]
        yield wordings, ink.dim


@lru_cache(maxsize=64)
def _foreign(topic: Same[Topic]) -> str | None:
    return language_warning(topic.value)

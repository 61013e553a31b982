"""Picks the earlier words that tell a reader what a sentence is speaking of."""

from discourse_tui.engine.discourse.analysis import Analysis
from discourse_tui.engine.entailment.hypothesis_coverage import HypothesisCoverage
from discourse_tui.models.syntax import Parse

_OPENING, _RECENT = 3, 30
_LONGEST, _MARGIN = 32, 4
# What the headline already gives counts for little, and the sentence just before for more.
_IN_HEADLINE, _ADJACENT = 0.3, 1.5


def background(analysis: Analysis, line: int, needs: HypothesisCoverage, missing: set[int]) -> str:
    """The headline, and the earlier sentence that says most of the hypothesis words that this one lacks."""
    first, parses = analysis.first_sentence, analysis.parses
    if line < first:
        return ""
    in_headline = needs.said_in(parses[0]) if first else set()

    def gain(earlier: int) -> float:
        brought = needs.said_in(parses[earlier]) & missing
        weight = needs.weight(brought - in_headline) + _IN_HEADLINE * needs.weight(brought & in_headline)
        return weight * (_ADJACENT if earlier == line - 1 else 1)

    candidates = {*range(first, min(first + _OPENING, line)), *range(max(line - _RECENT, first), line)}
    best = max(sorted(candidates), key=gain, default=None)
    parts = [f"{parses[0].text.rstrip('.')}."] if first else []
    if best is not None and gain(best):
        parts.append(_excerpt(parses[best], needs))
    return " ".join(parts)


def _excerpt(parse: Parse, needs: HypothesisCoverage) -> str:
    """A long sentence is cut down to the stretch that has the most hypothesis words."""
    said = [needs.said(parse, [token]) for token in parse.tokens]
    starts = range(max(len(said) - _LONGEST, 0) + 1)
    start = max(starts, key=lambda start: needs.weight(set().union(*said[start : start + _LONGEST])))
    found = [i for i in range(start, min(start + _LONGEST, len(said))) if said[i]]
    start, stop = (start, start + _LONGEST) if len(said) > _LONGEST + _MARGIN else (0, len(said))
    stop = min(max(stop, found[-1] + _MARGIN), len(said))
    return "… " * (start > 0) + parse.words(start, stop) + " …" * (stop < len(said))

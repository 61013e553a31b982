"""Gives a pair the reading that a setting allows."""

import re

from discourse_tui.engine.core.reading import Edit, Reading, named_in
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.discourse.analysis import Analysis
from discourse_tui.engine.discourse.annotation import is_bridging
from discourse_tui.engine.entailment.background import background
from discourse_tui.engine.entailment.edits.guided import guided
from discourse_tui.engine.entailment.hypothesis_coverage import HypothesisCoverage
from discourse_tui.engine.entailment.omissions import omissions, ruled_out
from discourse_tui.engine.formats import plain_quotes, replacements

OWNERS = ("coref", "augmented-coref", "bridging", "global")
"""The components that an edit can be owed to."""


def variant(settings: Settings) -> int:
    """Settings with the same variant give every pair the same reading; 0 is the bare one."""
    return sum(1 << bit for bit, name in enumerate(OWNERS) if name in settings and "rewrite" in settings)


def read(analysis: Analysis, line: int, needs: HypothesisCoverage, settings: Settings) -> Reading:
    parse = analysis.parses[line]
    edits: list[Edit] = []
    dropped: list[Edit] = []
    missing = needs.missing(parse)
    context = ""
    if variant(settings):
        if "gold-refs" in settings:
            edits = _annotated(analysis, line, settings)
            missing -= needs.spelt(word for edit in edits for word in re.findall(r"\w+", edit.text.lower()))
        else:
            draft = guided(analysis, line, needs, settings)
            edits, missing = draft.edits, draft.missing
        if "global" in settings:
            other = ruled_out(analysis, line, needs, analysis.references(settings).refused)
            # Shown words about the other thing, the model would take the sentence to be about that too.
            context = "" if other & missing else background(analysis, line, needs, missing)
            dropped, given = omissions(analysis, line, needs, missing - other)
            missing = missing - given
    said = 1 - needs.weight(missing) / (sum(needs.claim.weights) or 1)
    unnamed = any(max(name) in missing for name in needs.names)
    return Reading(parse.text, needs.claim.parse.text, tuple(edits), tuple(dropped), context, said, unnamed)


def _annotated(analysis: Analysis, line: int, settings: Settings) -> list[Edit]:
    edits, identity = [], "coref" in settings or "augmented-coref" in settings
    for start, end, text, ref in replacements(analysis.document.lines[line]):
        if "bridging" in settings if is_bridging(ref) else identity:
            operation = named_in(ref.get("COMM")) or "substitution"
            edits.append(Edit(operation, start, end, plain_quotes(text), "gold-refs", None))
    return edits

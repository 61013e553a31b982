"""Chooses the edits to a sentence: those that the hypothesis needs and the document supports."""

import re
from itertools import groupby

from discourse_tui.engine.core.reading import Edit, named_in
from discourse_tui.engine.core.references import COREFERRING
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.discourse.analysis import Analysis
from discourse_tui.engine.discourse.annotation import is_bridging
from discourse_tui.engine.entailment.edits import identities, insertions
from discourse_tui.engine.entailment.edits.draft import Draft
from discourse_tui.engine.entailment.hypothesis_coverage import HypothesisCoverage
from discourse_tui.engine.formats import plain_quotes, replacements


def guided(analysis: Analysis, line: int, coverage: HypothesisCoverage, settings: Settings) -> Draft:
    """A line's `edits`, and the hypothesis words that are still `missing` after them.

    Under `gold-refs`, a line that has a `REPLACEMENT` gets just those. Any other is edited from its links,
    whether they are the resolver's, supplied or gold.
    """
    draft = Draft(analysis, line, coverage, settings)
    if "gold-refs" in settings and replacements(analysis.document.lines[line]):
        _replace(draft, settings)
    else:
        _follow_links(draft, settings)
    return draft


def _replace(draft: Draft, settings: Settings) -> None:
    identity = "coref" in settings or "augmented-coref" in settings
    for start, end, text, ref in replacements(draft.analysis.document.lines[draft.line]):
        if "bridging" in settings if is_bridging(ref) else identity:
            operation = named_in(ref.get("COMM")) or "substitution"
            draft.edits.append(Edit(operation, start, end, plain_quotes(text), "gold-refs", None))
            draft.missing -= draft.coverage.spelt(re.findall(r"\w+", plain_quotes(text).lower()))


def _follow_links(draft: Draft, settings: Settings) -> None:
    """The surest kinds of edit go first. An edit completes one group of the hypothesis, and no other."""
    line, mentions = draft.line, draft.references.mentions
    links = [
        x for x in draft.references.links if line in (mentions[x.anaphor].line, mentions[x.antecedent].line)
    ]
    identical = [link for link in reversed(links) if link.relation == "identity"]
    first_link = {end: link for link in identical for end in (link.antecedent, link.anaphor)}
    for number in sorted(first_link):
        if draft.missing and mentions[number].line == line and mentions[number].form != "verb":
            identities.identify(draft, number, first_link[number])
    for number, split in groupby((x for x in links if x.relation == "split"), lambda link: link.anaphor):
        if mentions[number].line == line:
            identities.name_members(draft, list(split))
    if "augmented-coref" in settings:
        identities.merge_predicates(draft)
    for link in links:
        if draft.missing and link.relation not in COREFERRING and mentions[link.anaphor].line == line:
            insertions.bridge(draft, link)
    if "global" in settings:
        insertions.locate(draft)

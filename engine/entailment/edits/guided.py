"""Chooses the edits to a sentence: those that the hypothesis needs and the document supports."""

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.discourse.analysis import Analysis
from discourse_tui.engine.entailment.edits import identities, insertions
from discourse_tui.engine.entailment.edits.draft import Draft
from discourse_tui.engine.entailment.hypothesis_coverage import HypothesisCoverage


def guided(analysis: Analysis, line: int, needs: HypothesisCoverage, settings: Settings) -> Draft:
    """The surest kinds of edit go first. An edit completes one group of the hypothesis, and no other."""
    draft = Draft(analysis, line, needs, settings)
    mentions, links = draft.references.mentions, draft.links()
    identical = [link for link in reversed(links) if link.relation == "identity"]
    first_link = {end: link for link in identical for end in (link.antecedent, link.anaphor)}
    for number in sorted(first_link):
        if draft.missing and mentions[number].line == line and mentions[number].form != "verb":
            identities.identify(draft, number, first_link[number])
    if "augmented-coref" in settings:
        identities.merge_predicates(draft)
    for link in links:
        if draft.missing and link.relation != "identity" and mentions[link.anaphor].line == line:
            insertions.bridge(draft, link)
    if "global" in settings:
        insertions.locate(draft)
    return draft

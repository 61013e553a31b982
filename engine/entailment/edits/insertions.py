"""Edits that say whose or where a phrase is, from a bridge or from the document's setting."""

from discourse_tui.engine.core.reading import Span
from discourse_tui.engine.core.references import Link
from discourse_tui.engine.entailment.edits import operations
from discourse_tui.engine.entailment.edits.draft import Draft
from discourse_tui.engine.entailment.edits.identities import spell_out
from discourse_tui.engine.entailment.edits.sources import best_source
from discourse_tui.engine.language.phrase import Phrase
from discourse_tui.engine.language.words import TIME_ENTITIES, governor, is_name


def bridge(draft: Draft, link: Link) -> None:
    target = draft.phrase(draft.references.mentions[link.anaphor])
    anchor = draft.references.mentions[link.antecedent]
    # A name says by itself which one it is, and "other towns" are not the anchor's.
    if target.is_fragment or target.head.dep == "poss" or is_name(target.head) or target.is_other:
        return
    if target.children("poss") and link.relation not in ("place", "time"):
        return
    chain = draft.chain(link.antecedent)
    if anchor.semantics == "location":
        chain = [mention for mention in chain if mention.form == anchor.form]
    # A noun of the anchor's chain reads better than its clause.
    if source := best_source(draft, chain):
        change = operations.insert(target, link.relation, source.phrase, source.text())
        if not (link.relation == "place" and target.is_placed):
            draft.make([change], link.kind, source.mention, draft.gain(source.parts))
    elif anchor.form == "verb" and not any(edit.component == link.kind for edit in draft.edits):
        spell_out(draft, target, anchor, link)


def locate(draft: Draft) -> None:
    """What the hypothesis places somewhere is placed there, if that is where the document is set."""
    needs, claim = draft.needs, draft.needs.claim
    for term in draft.analysis.terms:
        if "location" not in term.bonuses:
            continue
        place = draft.at(term.line, term.tokens[-1])
        wanted = draft.gain([place])
        if not wanted or not any(wanted <= group for group in needs.referring(draft.missing)):
            continue
        word = claim.words[max(wanted)]
        placed = governor(claim.parse, word)
        locative = word.dep == "compound" or claim.parse.head(word).lower in ("in", "across", "at")
        if placed is None or not locative:
            continue
        index = claim.words.index(placed)
        saying = (
            draft.at(draft.line, t.i) for t in draft.parse.tokens if index in needs.said(draft.parse, [t])
        )
        if target := next(filter(_can_be_placed, saying), None):
            change = operations.insert(target, "place", place, operations.noun_phrase(place, [], []))
            draft.make([change], "global", Span(term.line, place.nucleus[0].start, place.head.end), wanted)


def _can_be_placed(target: Phrase) -> bool:
    unfit = target.head.dep == "poss" or target.head.entity in TIME_ENTITIES
    return not (unfit or target.is_fragment or target.is_place or target.is_placed)

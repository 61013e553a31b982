"""Edits that say whose or where a phrase is, from a bridge or from the document's setting."""

from discourse_tui.engine.core.reading import Span
from discourse_tui.engine.core.references import Link
from discourse_tui.engine.entailment.edits import operations, permission
from discourse_tui.engine.entailment.edits.draft import Draft
from discourse_tui.engine.entailment.edits.identities import spell_out
from discourse_tui.engine.entailment.edits.sources import best_source
from discourse_tui.engine.language.words import governor

_DOMINANT = 1.5
"""How far the document's first place must outweigh its second, to be where it is set."""


def bridge(draft: Draft, link: Link) -> None:
    target = draft.phrase(draft.references.mentions[link.anaphor])
    anchor = draft.references.mentions[link.antecedent]
    if not permission.may_bridge(target, link, draft.phrase(anchor)):
        return
    chain = draft.chain(link.antecedent)
    if anchor.semantics == "location":
        chain = [mention for mention in chain if mention.form == anchor.form]
    # A noun of the anchor's chain reads better than its clause.
    if source := best_source(draft, chain):
        change = operations.insert(target, link.relation, source.phrase, source.text(), link.preposition)
        draft.make([change], link.kind, source.mention, draft.gain(source.parts))
    elif anchor.form == "verb" and anchor in chain:
        spell_out(draft, target, anchor, link)


def locate(draft: Draft) -> None:
    """What the hypothesis places where the document is set is placed there. That is one place, or none."""
    coverage, hypothesis = draft.coverage, draft.coverage.hypothesis
    terms = [term for term in draft.analysis.terms if "location" in term.bonuses]
    if not terms or (len(terms) > 1 and terms[0].tf_idf < _DOMINANT * terms[1].tf_idf):
        return
    place = draft.analysis.phrase(terms[0].line, terms[0].tokens[-1])
    wanted = draft.gain([place])
    if not wanted or not any(wanted <= group for group in coverage.referring(draft.missing)):
        return
    word = hypothesis.words[max(wanted)]
    placed = governor(hypothesis.parse, word)
    if placed and (word.dep == "compound" or hypothesis.parse.head(word).lower in ("in", "across", "at")):
        index = hypothesis.words.index(placed)
        saying = (token for token in draft.parse.tokens if index in coverage.said(draft.parse, [token]))
        targets = (draft.analysis.phrase(draft.line, token.i) for token in saying)
        if target := next(filter(permission.may_place, targets), None):
            change = operations.insert(target, "place", place, operations.noun_phrase(place, [], []))
            draft.make(
                [change], "global", Span(terms[0].line, place.nucleus[0].start, place.head.end), wanted
            )

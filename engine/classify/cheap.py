"""The cheap features, which every pair has."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from discourse_tui.engine.evidence.columns import Fact, Matcher, Role
from discourse_tui.engine.evidence.coverage import Column, Coverage


class Feature(NamedTuple):
    name: str
    component: str | None
    """None for one that is always on."""


Features = dict[Feature, Column]
Named = Iterator[tuple[str, str | None, Column]]

_PARTS = {
    "dependency edges": Role.EDGE,
    "names": Role.NAME,
    "numbers": Role.NUMBER,
    "the predicate": Role.PREDICATE,
    "the subject": Role.SUBJECT,
    "all but the subject": Role.COMMENT,
}


def cheap_features(coverage: Coverage) -> Features:
    groups = (_sentence, _borrowed, _document, _similar)
    return {Feature(name, owner): column for group in groups for name, owner, column in group(coverage)}


def _sentence(coverage: Coverage) -> Named:
    facts, own = coverage.evidence.facts, coverage.cover("sentence")
    exact = coverage.share(coverage.evidence.cover[0, Matcher.EXACT])
    yield "words matched exactly", None, exact
    if "wordnet" in coverage.settings:
        yield "words added by WordNet", "wordnet", coverage.share(own) - exact
    for part, role in _PARTS.items():
        yield f"{part} matched", None, coverage.share(own, role)
    yield "negation clash", None, facts[:, Fact.NEGATION_CLASH]
    yield "only planned or supposed", None, facts[:, Fact.UNASSERTED]
    yield "sentence length", None, facts[:, Fact.LENGTH]


def _borrowed(coverage: Coverage) -> Named:
    """What each kind of context adds to those before it."""
    chains = "coref" if "coref" in coverage.settings else "augmented-coref"
    words, subject = {"words": Role.WORD}, {"subject": Role.SUBJECT}
    kinds = {
        "chain": ("chains", chains, words | subject | {"edges": Role.EDGE}),
        "bridge": ("bridges", "bridging", words),
        "global": ("global terms", "global", words),
        "previous": ("the previous sentence", "previous", words | subject | {"predicate": Role.PREDICATE}),
        "lead": ("the headline and lead", "global", words),
    }
    before = coverage.cover("sentence")
    for kind, (label, owner, parts) in kinds.items():
        if kind in coverage.sources:
            after = np.maximum(before, coverage.cover(kind))
            for part, role in parts.items():
                yield (
                    f"{part} added by {label}",
                    owner,
                    coverage.share(after, role) - coverage.share(before, role),
                )
            before = after


def _document(coverage: Coverage) -> Named:
    """Whether the document is about the hypothesis, and whether the sentence says what is not a given."""
    if "global" in coverage.settings:
        evidence, document = coverage.evidence, coverage.cover("document")
        anywhere = coverage.share(document)
        yield "words rare in the document", "global", coverage.share(coverage.own, weights="rarity")
        yield "names in the document", "global", coverage.share(document, Role.NAME)
        yield "words in the document", "global", anywhere
        yield "the document's best sentence", "global", evidence.best(coverage.in_context, in_document=True)
        if "topic-wide" in coverage.settings:
            rare = coverage.share(coverage.own, weights="rarity_in_topic")
            yield "words rare in the topic", "topic-wide", rare
            yield "against the best document", "topic-wide", anywhere - evidence.best(anywhere)


def _similar(coverage: Coverage) -> Named:
    if "embeddings" in coverage.settings:
        yield "similar words", "embeddings", coverage.in_context
        yield "similar predicate", "embeddings", coverage.share(coverage.own, Role.PREDICATE)
        yield "sentence similarity", "embeddings", coverage.evidence.facts[:, Fact.SIMILARITY]

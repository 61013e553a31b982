"""What a setting finds in a topic's documents, for showing beside the text."""

from dataclasses import dataclass
from typing import Self

from discourse_tui.engine.core.references import Mention, References
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.terms import GlobalTerm
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.discourse.chains import most_explicit
from discourse_tui.engine.language.words import spellings
from discourse_tui.engine.pipeline.topic_cache import TopicCache


@dataclass(frozen=True)
class Context:
    references: tuple[References, ...]
    terms: tuple[tuple[GlobalTerm, ...], ...]
    """Both by document. Empty where their components are off."""
    lit: tuple[frozenset[tuple[int, int]], ...]
    """By hypothesis: the document and the index in its `terms` of each global term that matches it."""

    def most_explicit(self, document: int, chain: tuple[int, ...]) -> Mention:
        """The mention that says best what a chain is about."""
        references = self.references[document]
        return references.mentions[most_explicit(references, chain[0])]

    @classmethod
    def of(cls, cached: TopicCache, topic: Topic, settings: Settings) -> Self:
        terms = tuple(analysis.global_terms(settings) for analysis in cached.analyses)
        spelt = [
            (
                document,
                index,
                {word for i in term.tokens for word in spellings(analysis.parses[term.line].tokens[i])},
            )
            for document, analysis in enumerate(cached.analyses)
            for index, term in enumerate(terms[document])
        ]
        hypotheses = (cached.parsed(hypothesis.text) for hypothesis in topic.hypotheses)
        lit = (
            frozenset((d, i) for d, i, words in spelt if words & parsed.entries.keys())
            for parsed in hypotheses
        )
        return cls(tuple(analysis.references(settings) for analysis in cached.analyses), terms, tuple(lit))

"""The cheap features: how much of the hypothesis the sentence covers, alone and with each kind of context."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.scoring.evidence import FULL, SOURCES, Evidence, Fact, Matcher, Role, sources
from discourse_tui.engine.settings import Settings

Column = NDArray[np.floating]
Cover = NDArray[np.uint8]


class Feature(NamedTuple):
    name: str
    component: str | None
    """None for one that is always on."""


Features = dict[Feature, Column]

_PARTS = {"names": Role.NAME, "numbers": Role.NUMBER, "predicate": Role.PREDICATE, "subject": Role.SUBJECT}


class Coverage:
    """Reductions over the sources and matchers that a setting selects, and no others."""

    def __init__(self, evidence: Evidence, settings: Settings) -> None:
        self.evidence, self.settings, self.sources = evidence, settings, sources(settings)
        self._weights: dict[Role, tuple[NDArray[np.float32], NDArray[np.float32]]] = {}

    def cover(self, *kinds: str, soft: bool = False) -> Cover:
        """By cell, the best match in these kinds of source, where they are on."""
        on = [Matcher.EXACT]
        on += [Matcher.WORDNET] if "wordnet" in self.settings else []
        on += [Matcher.SOFT] if soft and "embeddings" in self.settings else []
        best = np.zeros(len(self.evidence.role), dtype=np.uint8)
        for source in (SOURCES.index(self.sources[kind]) for kind in kinds if kind in self.sources):
            for matcher in on:
                np.maximum(best, self.evidence.cover[source, matcher], out=best)
        return best

    def share(self, cover: Cover, role: Role = Role.WORD) -> Column:
        """By row, the covered share of the weight of the cells with this role; 1 if there are none."""
        if role not in self._weights:
            weights = self._weight * (self.evidence.role & role > 0)
            self._weights[role] = weights, np.maximum(self._sum(weights) * FULL, 1e-9)
        weights, totals = self._weights[role]
        return 1 - self._sum(weights * (FULL - cover)) / totals

    def weakest(self, cover: Cover) -> Column:
        words = np.where(self.evidence.role & Role.WORD, cover, FULL)
        return np.asarray(np.minimum.reduceat(words, self.evidence.first_cell) / FULL)

    def features(self) -> Features:
        facts = self.evidence.facts
        own = self.cover("sentence")
        exact = self.evidence.cover[0, Matcher.EXACT]
        found: Features = {
            Feature("words matched exactly", None): self.share(exact),
            Feature("dependency edges", None): self.share(own, Role.EDGE),
            **{Feature(part, None): self.share(own, role) for part, role in _PARTS.items()},
            Feature("negation clash", None): facts[:, Fact.NEGATION_CLASH],
            Feature("only planned or supposed", None): facts[:, Fact.UNASSERTED],
            Feature("sentence length", None): facts[:, Fact.LENGTH],
        }
        if "wordnet" in self.settings:
            found[Feature("words added by WordNet", "wordnet")] = self.share(own) - self.share(exact)
        return found | self._context() | self._soft()

    def _context(self) -> Features:
        """What each kind of context adds to those before it."""
        chains = "coref" if "coref" in self.settings else "augmented-coref"
        owners = {"chain": chains, "bridge": "bridging", "global": "global", "previous": "previous"}
        labels = {"chain": "chains", "bridge": "bridges", "global": "global terms"}
        found: Features = {}
        before = self.cover("sentence")
        for kind in (kind for kind in owners if kind in self.sources):
            after = np.maximum(before, self.cover(kind))
            roles = {"words": Role.WORD, "names": Role.NAME}
            roles |= {"edges": Role.EDGE} if kind in ("chain", "previous") else {}
            roles |= {"predicate": Role.PREDICATE} if kind == "previous" else {}
            for part, role in roles.items():
                name = f"{part} added by {labels.get(kind, 'the previous sentence')}"
                found[Feature(name, owners[kind])] = self.share(after, role) - self.share(before, role)
            before = after
        if "document" in self.sources:
            document = self.cover("document")
            found[Feature("words in the document", "global")] = self.share(document)
            found[Feature("names in the document", "global")] = self.share(document, Role.NAME)
        return found

    def _soft(self) -> Features:
        if "embeddings" not in self.settings:
            return {}
        own = self.cover("sentence", soft=True)
        context = self.cover("sentence", "chain", "bridge", "global", soft=True)
        columns = {
            "similar words": self.share(own),
            "similar predicate": self.share(own, Role.PREDICATE),
            "similar edges": self.share(self.cover("sentence", "chain", soft=True), Role.EDGE),
            "least similar word": self.weakest(context),
            "sentence similarity": self.evidence.facts[:, Fact.SIMILARITY],
        }
        return {Feature(name, "embeddings"): column for name, column in columns.items()}

    def _sum(self, cells: NDArray[np.float32]) -> NDArray[np.float32]:
        return np.add.reduceat(cells, self.evidence.first_cell)

    @cached_property
    def _weight(self) -> NDArray[np.float32]:
        return self.evidence.weight.astype(np.float32)

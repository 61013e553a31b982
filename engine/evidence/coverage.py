"""How much of the hypothesis a sentence covers, alone and with each kind of context."""

from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.evidence.columns import FULL, SOURCES, Evidence, Matcher, Role, sources

Column = NDArray[np.floating]
Weights = Literal["weight", "rarity", "rarity_in_topic"]
Cover = NDArray[np.uint8]
"""By cell, from 0 to `FULL`."""


class Coverage:
    """Reductions over the sources and matchers that a setting selects, and no others."""

    def __init__(self, evidence: Evidence, settings: Settings) -> None:
        self.evidence, self.settings, self.sources = evidence, settings, sources(settings)
        self._weights: dict[tuple[Role, Weights], tuple[Column, Column]] = {}

    def cover(self, *kinds: str, soft: bool = False) -> Cover:
        """The best match in these kinds of source, where they are on."""
        on = [Matcher.EXACT]
        on += [Matcher.WORDNET] if "wordnet" in self.settings else []
        on += [Matcher.SOFT] if soft and "embeddings" in self.settings else []
        best = np.zeros(len(self.evidence.role), dtype=np.uint8)
        for source in (SOURCES.index(self.sources[kind]) for kind in kinds if kind in self.sources):
            for matcher in on:
                np.maximum(best, self.evidence.cover[source, matcher], out=best)
        return best

    def share(self, cover: Cover, role: Role = Role.WORD, *, weights: Weights = "weight") -> Column:
        """By row, the covered share of the weight of the cells with this role; 1 if there are none."""
        if (role, weights) not in self._weights:
            cells = getattr(self.evidence, weights).astype(np.float32) * (self.evidence.role & role.value > 0)
            self._weights[role, weights] = cells, np.maximum(self._sum(cells) * FULL, 1e-9)
        cells, totals = self._weights[role, weights]
        return 1 - self._sum(cells * (FULL - cover)) / totals

    @cached_property
    def own(self) -> Cover:
        return self.cover("sentence", soft=True)

    @cached_property
    def referred(self) -> Cover:
        return self.cover("sentence", "chain", "bridge", soft=True)

    @cached_property
    def in_context(self) -> Column:
        """A word counts for more the nearer it is: in the sentence, by reference, or given throughout."""
        given = np.maximum(self.referred, self.cover("global", "lead", soft=True))
        return (self.share(self.own) + self.share(self.referred) + self.share(given)) / 3

    def _sum(self, cells: Column) -> Column:
        return np.add.reduceat(cells, self.evidence.first_cell)

"""Evidence: what each source covers of each hypothesis word, for every pair, as numbers alone."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import IntEnum, IntFlag, auto
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.settings import GLOBAL_TERM_COUNTS, Settings

FULL = 40
"""The cover of a perfect match. Few levels keep the training table small."""

CHAINS = {
    "chain:coref": ("coref",),
    "chain:augmented": ("augmented-coref",),
    "chain:both": ("coref", "augmented-coref"),
}
SOURCES = (
    "sentence",
    *CHAINS,
    "bridge",
    *(f"global:{n}" for n in GLOBAL_TERM_COUNTS),
    "lead",
    "document",
    "previous",
)
"""Where a hypothesis word may be found. The set is closed: a setting only selects from it."""


class Matcher(IntEnum):
    EXACT = 0
    WORDNET = 1
    SOFT = 2


class Role(IntFlag):
    """What a cell is to its hypothesis."""

    WORD = auto()
    EDGE = auto()
    NAME = auto()
    NUMBER = auto()
    PREDICATE = auto()
    SUBJECT = auto()
    COMMENT = auto()
    """A word outside the subject."""


class Fact(IntEnum):
    """The columns that hold one number per pair."""

    NEGATION_CLASH = 0
    UNASSERTED = 1
    LENGTH = 2
    SIMILARITY = 3


def sources(settings: Settings) -> dict[str, str]:
    """The source that a setting selects for each kind of context that it has on."""
    identity = tuple(name for name in ("coref", "augmented-coref") if name in settings)
    chosen = {"sentence": "sentence"}
    if identity:
        chosen["chain"] = next(source for source, components in CHAINS.items() if components == identity)
    if "bridging" in settings:
        chosen["bridge"] = "bridge"
    if "global" in settings:
        chosen |= {"global": f"global:{settings.n}", "lead": "lead", "document": "document"}
    if "previous" in settings:
        chosen["previous"] = "previous"
    return chosen


@dataclass(frozen=True)
class Evidence:
    """A row per pair, by hypothesis, document and line, headlines included.

    A row owns a run of cells: one for each word and each dependency edge of its hypothesis.
    """

    cover: NDArray[np.uint8]
    """By source, matcher and cell, from 0 to `FULL`."""
    role: NDArray[np.uint8]
    weight: NDArray[np.float16]
    rarity: NDArray[np.float16]
    rarity_in_topic: NDArray[np.float16]
    """By cell. All three are idf: in English, among the document's sentences, and among the topic's."""
    cells: NDArray[np.int32]
    """By row, as is all that follows: how many cells it owns."""
    facts: NDArray[np.float32]
    """By row and `Fact`."""
    position: NDArray[np.int32]
    """The sentence's number in its document; -1 for a headline."""
    opens_document: NDArray[np.bool_]
    opens_hypothesis: NDArray[np.bool_]
    seed: NDArray[np.uint32]
    """A hash of the pair's content, for the oracle."""

    @cached_property
    def first_cell(self) -> NDArray[np.int64]:
        return np.cumsum(self.cells, dtype=np.int64) - self.cells

    @cached_property
    def hypothesis(self) -> NDArray[np.int64]:
        return np.cumsum(self.opens_hypothesis, dtype=np.int64) - 1

    @cached_property
    def passage(self) -> NDArray[np.int64]:
        """One number for each hypothesis and document."""
        return np.cumsum(self.opens_document, dtype=np.int64) - 1

    def best(
        self, scores: NDArray[np.floating[Any]], *, in_document: bool = False
    ) -> NDArray[np.floating[Any]]:
        """For each row, the highest score of its hypothesis: in the whole topic, or in the row's document."""
        opens, groups = self._groups(in_document)
        return np.asarray(np.maximum.reduceat(scores, np.flatnonzero(opens))[groups])

    def ranks(
        self, scores: NDArray[np.floating[Any]], among: NDArray[np.bool_], *, in_document: bool = False
    ) -> NDArray[np.int64]:
        """For each row, how many rows of `among` come before it for its hypothesis, best first."""
        opens, groups = self._groups(in_document)
        order = np.lexsort((~among, -scores, groups))
        before: NDArray[np.int64] = np.cumsum(among[order]) - among[order]
        ranks = np.empty(len(order), dtype=np.int64)
        ranks[order] = before - before[opens][groups]
        return ranks

    def _groups(self, in_document: bool) -> tuple[NDArray[np.bool_], NDArray[np.int64]]:
        return (
            (self.opens_document, self.passage) if in_document else (self.opens_hypothesis, self.hypothesis)
        )

    def arrays(self) -> dict[str, NDArray[Any]]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        return cls(
            **{
                name: np.concatenate(
                    [getattr(part, name) for part in parts], axis=-1 if name == "cover" else 0
                )
                for name in parts[0].arrays()
            }
        )

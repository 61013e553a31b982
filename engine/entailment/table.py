"""All that a decision may use, for the pairs of one topic or for the whole of the training data."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.evidence.columns import Evidence

UNJUDGED = -1


class Answer(IntEnum):
    """The columns that a pair has only once it is read."""

    SAID = 0
    ASSERTED = 1
    WHOLE = 2
    """With `ASSERTED`, the NLI model's log-odds for the reading's two questions."""


Ask = Callable[[NDArray[np.intp], Settings], NDArray[np.float16]]
"""Reads some rows, and gives each one's `Answer` columns."""


@dataclass(frozen=True)
class Table:
    evidence: Evidence
    paired: NDArray[np.bool_]
    """Whether a row is a pair: not an uncounted headline, and not outside its hypothesis's candidates."""
    labels: NDArray[np.int8]
    """1, 0 or `UNJUDGED`. Only training and the oracle look at them."""
    bm25: Callable[[], NDArray[np.float16]]
    ask: Ask

    def retrieved(self, settings: Settings) -> NDArray[np.bool_]:
        """The pairs that may entail."""
        if "retrieval" not in settings and settings.decider != "bm25":
            return self.paired
        scores = self.bm25()
        return self.paired & (scores > 0) & (self.evidence.ranks(scores, self.paired) < settings.k)

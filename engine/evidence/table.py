"""The pairs of one topic, or of all the training data, with their evidence and labels."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.evidence.columns import Evidence

UNJUDGED = -1


@dataclass(frozen=True)
class Table:
    evidence: Evidence
    paired: NDArray[np.bool_]
    """Whether a row is a pair: not an uncounted headline, and not outside its hypothesis's candidates."""
    entailing: NDArray[np.int8]
    contradicting: NDArray[np.int8]
    """Both are 1, 0 or `UNJUDGED`. Only training and the oracle look at them."""
    bm25: NDArray[np.float16]
    """Empty if the table was made for a setting that does not retrieve."""

    def retrieved(self, settings: Settings) -> NDArray[np.bool_]:
        """The pairs that may entail."""
        if not settings.retrieves:
            return self.paired
        return self.paired & (self.bm25 > 0) & (self.evidence.ranks(self.bm25, self.paired) < settings.k)

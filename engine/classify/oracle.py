"""Tells the labels of sentences, each right with probability p (Mirkin et al., 6)."""

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.evidence.table import UNJUDGED, Table
from discourse_tui.models.classifiers import Floats

RUNS = 5


def told(table: Table, guesses: NDArray[np.bool_], p: float, run: int) -> NDArray[np.bool_]:
    """For a hypothesis that nobody judged, the oracle knows only the designated classifier's `guesses`."""
    truth = np.where(table.entailing == UNJUDGED, guesses, table.entailing == 1)
    return np.asarray(truth == (_draws(table.evidence.seed, run) < p))


def _draws(seeds: NDArray[np.uint32], run: int) -> Floats:
    """SplitMix64: NumPy's generators take one seed, and here every pair has its own."""
    state = (seeds.astype(np.uint64) * np.uint64(RUNS) + np.uint64(run)) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        state = (state ^ (state >> np.uint64(shift))) * np.uint64(factor)
    return np.asarray((state >> np.uint64(11)) / 2.0**53)

"""From a table's features to its scores, for each kind of decider."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.classify import oracle
from discourse_tui.engine.classify.features import FeatureMatrix
from discourse_tui.engine.classify.fitting import Fit
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.entailment.table import Table
from discourse_tui.models.classifiers import Floats, probability


class Decision(NamedTuple):
    runs: Floats
    """Scores by run and row."""
    allowed: NDArray[np.bool_]
    threshold: float


def run_count(settings: Settings) -> int:
    return 1 if settings.oracle is None else oracle.RUNS


def by_classifier(described: FeatureMatrix, fit: Fit, settings: Settings) -> Decision:
    inputs = (fit.inputs(described, settings, run).values for run in range(run_count(settings)))
    scores = np.array([probability(fit.final.log_odds(values)) for values in inputs])
    # Rounded, so that the last bits of a matrix product, which vary with its shape, decide nothing.
    return Decision(scores.round(6) * described.retrieved, described.retrieved, fit.threshold)


def by_bm25(table: Table, settings: Settings) -> Decision:
    """The top k entail. A score is a share of the hypothesis's best."""
    scores = table.bm25().astype(np.float64) * table.paired
    return Decision(
        (scores / np.maximum(table.evidence.best(scores), 1e-9))[None], table.retrieved(settings), 0.0
    )

"""From a table's features to its scores, for each kind of decider."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.classify import oracle
from discourse_tui.engine.classify.features import FeatureMatrix
from discourse_tui.engine.classify.fitting import Fit
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.evidence.table import Table
from discourse_tui.models.classifiers import Floats, probability
from discourse_tui.models.nli.labels import LABELS, Logits, probabilities


class Decision(NamedTuple):
    runs: Floats
    """Scores by run and row."""
    allowed: NDArray[np.bool_]
    threshold: float
    contradiction: Floats | None = None
    contradiction_threshold: float = 0.5


def run_count(settings: Settings) -> int:
    return 1 if settings.oracle is None else oracle.RUNS


def by_classifier(features: FeatureMatrix, fit: Fit, settings: Settings) -> Decision:
    inputs = (fit.inputs(features, settings, run) for run in range(run_count(settings)))
    scores = np.array([probability(fit.log_odds(matrix)) for matrix in inputs])
    # Rounded, so that the last bits of a matrix product, which vary with its shape, decide nothing.
    against = None
    if fit.contradiction:
        against = probability(fit.contradiction.log_odds(features.matrix.values)).round(6)
    allowed = features.retrieved
    return Decision(scores.round(6) * allowed, allowed, fit.threshold, against, fit.contradiction_threshold)


def by_nli_alone(logits: Logits, read: NDArray[np.bool_]) -> Decision:
    """`logits` has a row for each pair that was `read`."""
    answers = np.zeros((len(read), len(LABELS)))
    answers[read] = probabilities(logits)
    entailment, _, contradiction = answers.round(6).T
    return Decision(entailment[None], read, 0.5, contradiction)


def by_bm25(table: Table, settings: Settings) -> Decision:
    """The top k entail. A score is a share of the hypothesis's best."""
    scores = table.bm25.astype(np.float64) * table.paired
    return Decision(
        (scores / np.maximum(table.evidence.best(scores), 1e-9))[None], table.retrieved(settings), 0.0
    )


def joined(parts: Sequence[Decision], lines: int, counted: NDArray[np.intp]) -> Decision:
    """Decisions on runs of hypotheses as one, by hypothesis and then by those lines that are `counted`."""

    def by_column(arrays: Sequence[Any]) -> Any:
        rows = np.concatenate(arrays, axis=-1)
        return rows.reshape(*rows.shape[:-1], -1, lines)[..., counted]

    runs, allowed, _, against, _ = zip(*parts, strict=True)
    contradiction = None if against[0] is None else by_column(against)
    return parts[0]._replace(runs=by_column(runs), allowed=by_column(allowed), contradiction=contradiction)

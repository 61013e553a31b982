"""Every row's original features under one setting: the cheap ones, and those of the rows that are read."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.classify.cheap import Feature, Features, cheap_features
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.entailment import shortlist
from discourse_tui.engine.entailment.reader import variant
from discourse_tui.engine.entailment.table import Answer, Table
from discourse_tui.engine.evidence.coverage import Coverage
from discourse_tui.models.classifiers import Floats

_SUREST = 6.0


@dataclass(frozen=True)
class Matrix:
    features: tuple[Feature, ...]
    values: Floats
    """By row and feature."""

    @classmethod
    def of(cls, columns: Features) -> "Matrix":
        return cls(tuple(columns), np.array(list(columns.values()), dtype=np.float64).T)

    def joined(self, other: "Matrix") -> "Matrix":
        return Matrix(self.features + other.features, np.hstack([self.values, other.values]))


@dataclass(frozen=True)
class FeatureMatrix:
    """A table under one setting, before any classifier."""

    table: Table
    matrix: Matrix
    retrieved: NDArray[np.bool_]
    read: NDArray[np.bool_]
    ranks: NDArray[np.int64]
    """By promise, within the hypothesis."""


def describe(table: Table, settings: Settings) -> FeatureMatrix:
    coverage = Coverage(table.evidence, settings)
    columns = cheap_features(coverage)
    ranks = shortlist.rank(table, coverage)
    read = np.zeros(len(table.paired), dtype=np.bool_)
    if variant(settings) or "nli" in settings:
        answers = shortlist.answers(table, ranks, settings).astype(np.float64)
        read = ~np.isnan(answers[:, Answer.SAID])
        columns |= _read(answers, read, settings)
    return FeatureMatrix(table, Matrix.of(columns), table.retrieved(settings), read, ranks)


def _read(answers: Floats, read: NDArray[np.bool_], settings: Settings) -> Features:
    columns: Features = {
        Feature("among the candidates", "nli" if "nli" in settings else "rewrite"): read * 1.0
    }
    if variant(settings):
        columns[Feature("words said once resolved", "rewrite")] = np.where(read, answers[:, Answer.SAID], 0)
    if "nli" in settings:
        # An unread pair counts as one that the model is sure does not entail.
        odds = np.clip(np.nan_to_num(answers, nan=-_SUREST), -_SUREST, _SUREST)
        columns[Feature("NLI on the whole hypothesis", "nli")] = odds[:, Answer.WHOLE]
        if variant(settings) and "global" in settings:
            columns[Feature("NLI on what it asserts", "nli")] = odds[:, Answer.ASSERTED]
    return columns

"""Every row's original features under one setting: those of its evidence, and those of its readings."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.classify.cheap import Feature, Features, cheap_features
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.entailment import shortlist
from discourse_tui.engine.entailment.answers import Answer, Answers, Reader
from discourse_tui.engine.evidence.coverage import Coverage
from discourse_tui.engine.evidence.table import Table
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
    answers: Answers
    ranks: NDArray[np.int64]
    """By promise, within the hypothesis."""

    def answered(self, answer: Answer) -> NDArray[np.bool_]:
        return ~np.isnan(self.answers[:, answer])


def describe(table: Table, reader: Reader, settings: Settings) -> FeatureMatrix:
    """The same steps for the pairs being scored and for the training pairs."""
    coverage = Coverage(table.evidence, settings)
    promise = shortlist.promise(coverage)
    answers = shortlist.read(table, promise, reader, settings) if settings.reads else shortlist.unread(table)
    if "confirm" in settings:
        answers = shortlist.confirm(table, answers, reader, settings)
    columns = cheap_features(coverage) | answer_features(answers.astype(np.float64), settings)
    ranks = table.evidence.ranks(promise, table.paired)
    return FeatureMatrix(table, Matrix.of(columns), table.retrieved(settings), answers, ranks)


def answer_features(answers: Floats, settings: Settings) -> Features:
    read = ~np.isnan(answers[:, Answer.SAID])
    # An unread pair counts as one that the model is sure of: it neither entails nor contradicts.
    odds = np.clip(np.nan_to_num(answers, nan=-_SUREST), -_SUREST, _SUREST)
    columns: Features = {}
    if owner := next((name for name in ("rewrite", "omission") if name in settings), None):
        columns[Feature("words said once resolved", owner)] = np.where(read, answers[:, Answer.SAID], 0)
    if owner := "nli" if "nli" in settings else owner:
        columns[Feature("among the candidates", owner)] = read * 1.0
    if "nli" in settings:
        columns[Feature("first reading: entails", "nli")] = odds[:, Answer.ENTAILS]
        columns[Feature("first reading: contradicts", "nli")] = odds[:, Answer.CONTRADICTS]
    if "confirm" in settings:
        columns[Feature("second reading: entails", "confirm")] = odds[:, Answer.CONFIRMED_ENTAILS]
        columns[Feature("second reading: contradicts", "confirm")] = odds[:, Answer.CONFIRMED_CONTRADICTS]
    return columns

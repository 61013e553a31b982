"""Fits one setting's classifiers on the training table, and applies them to any other."""

import json
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.classify.features import FeatureMatrix, Matrix
from discourse_tui.engine.classify.meta import meta_features
from discourse_tui.engine.core.exceptions import SettingsError
from discourse_tui.engine.core.explanation import BASE_CLASSIFIERS
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.entailment.table import UNJUDGED
from discourse_tui.models import classifiers
from discourse_tui.models.classifiers import Bayes, Examples, Floats, Linear, probability

_FOLDS = 2
# Past this rank nearly every pair is an easy negative, so one in `_THINNING` stands for the rest.
_KEPT_RANKS, _THINNING = 16, 10
_THRESHOLDS = np.arange(1, 100) / 100

Base = tuple[Linear, Bayes, Linear]


@dataclass(frozen=True)
class Fit:
    final: Linear
    threshold: float
    base: Base | None = None
    base_threshold: float = 0.5

    def as_json(self) -> str:
        return json.dumps(asdict(self), default=np.ndarray.tolist)

    @classmethod
    def from_json(cls, text: str) -> "Fit":
        def classifier(fields: dict[str, Any]) -> Any:
            arrays: Any = {name: np.array(v) if isinstance(v, list) else v for name, v in fields.items()}
            return Linear(**arrays) if "weights" in fields else Bayes(**arrays)

        stored = json.loads(text)
        base: Any = stored["base"] and tuple(map(classifier, stored["base"]))
        return cls(**stored | {"final": classifier(stored["final"]), "base": base})

    def inputs(self, described: FeatureMatrix, settings: Settings, run: int = 0) -> Matrix:
        """What the final classifier is given."""
        if self.base is None:
            return described.matrix
        base = _log_odds(self.base, described.matrix.values)
        return described.matrix.joined(meta_features(described, base, self.base_threshold, settings, run))


class Trainer:
    """For some rows of the training table. The first phase is fitted once, whatever the oracle's p."""

    def __init__(self, described: FeatureMatrix, allowed: NDArray[np.bool_]) -> None:
        self._described = described
        table = described.table
        usable = allowed & described.retrieved & (table.labels != UNJUDGED)
        hard = (described.ranks < _KEPT_RANKS) | described.read | (table.labels == 1)
        self._rows = np.flatnonzero(usable & (hard | (table.evidence.seed % _THINNING == 0)))
        self._labels = table.labels[self._rows] == 1
        self._weights = np.where(hard[self._rows], 1.0, _THINNING)
        self._cut = int((allowed & table.paired & (table.labels == 1)).sum() - self._labels.sum())
        if self._labels.all() or not self._labels.any():
            raise SettingsError(
                "the training topics leave this setting no examples of both labels to learn from"
            )

    def fit(self, settings: Settings) -> Fit:
        matrix = self._described.matrix
        if "meta" not in settings:
            return Fit(*self._decider(matrix))
        base, held_out, threshold = self._first_phase
        matrix = matrix.joined(meta_features(self._described, held_out, threshold, settings, run=0))
        return Fit(*self._decider(matrix), base, threshold)

    def _decider(self, matrix: Matrix) -> tuple[Linear, float]:
        examples = Examples(matrix.values[self._rows], self._labels, self._weights)
        svm = classifiers.svm(examples)
        return svm, self._threshold(svm.log_odds(examples.features))

    @cached_property
    def _first_phase(self) -> tuple[Base, Floats, float]:
        """The base classifiers, each row's scores from ones that never saw its document, and a threshold."""
        values, evidence = self._described.matrix.values, self._described.table.evidence
        examples = Examples(values[self._rows], self._labels, self._weights)
        base = _base(examples)
        folds = (evidence.passage - evidence.passage[evidence.opens_hypothesis][evidence.hypothesis]) % _FOLDS
        held_out = np.empty((len(values), len(BASE_CLASSIFIERS)))
        for fold in range(_FOLDS):
            others = Examples(*(part[folds[self._rows] != fold] for part in examples))
            # Topics of one document each leave a fold nothing to learn from.
            fitted = _base(others) if others.labels.any() and not others.labels.all() else base
            held_out[folds == fold] = _log_odds(fitted, values[folds == fold])
        return base, held_out, self._threshold(held_out[self._rows, 0])

    def _threshold(self, log_odds: Floats) -> float:
        """Where F1 on the training pairs is best, smoothed so that no single pair decides."""
        chosen = probability(log_odds) >= _THRESHOLDS[:, None]
        f1 = chosen[:, self._labels].sum(axis=1) / (chosen @ self._weights + self._labels.sum() + self._cut)
        return float(_THRESHOLDS[np.convolve(f1, np.hanning(15), mode="same").argmax()])


def _base(examples: Examples) -> Base:
    return classifiers.svm(examples), classifiers.bayes(examples), classifiers.logistic(examples)


def _log_odds(base: Base, values: Floats) -> Floats:
    return np.column_stack([classifier.log_odds(values) for classifier in base])

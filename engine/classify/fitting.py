"""Fits one setting's classifiers on the training table, and applies them to any other."""

import json
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.classify.features import FeatureMatrix, Matrix
from discourse_tui.engine.classify.meta import meta_features
from discourse_tui.engine.core.exceptions import SettingsError
from discourse_tui.engine.core.explanation import BASE_CLASSIFIERS
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.entailment.answers import Answer
from discourse_tui.engine.evidence.table import UNJUDGED
from discourse_tui.models import classifiers
from discourse_tui.models.classifiers import Bayes, Examples, Floats, Linear, probability

_FOLDS = 2
# Past this rank nearly every pair is an easy negative, so one in `_THINNING` stands for the rest.
_KEPT_RANKS, _THINNING = 16, 10
_FEWEST_CONTRADICTIONS = 20
# However poor the features, a pair is not called a contradiction while that is plainly unlikely.
_LEAST_CONTRADICTION = 0.4
# A paraphrase shares few words, so the other features must be this much surer to lower a confirmed score.
_BENEFIT_OF_DOUBT = 0.5
# The threshold counts precision twice as much as recall: a wrong hit costs more trust.
_CAUTIOUS_BETA = 0.5
_THRESHOLDS = np.arange(1, 100) / 100

Base = tuple[Linear, Bayes, Linear]


@dataclass(frozen=True)
class Fit:
    final: Linear
    threshold: float
    base: Base | None = None
    base_threshold: float = 0.5
    contradiction: Linear | None = None
    """Over the original features. None where neither labels nor an NLI model tell of contradictions."""
    contradiction_threshold: float = 0.5
    ceiling: Linear | None = None
    """With `confirm`, what the NLI readings alone make of a pair. Word overlap may not outvote it."""

    def log_odds(self, inputs: Matrix) -> Floats:
        return self.final.log_odds(inputs.values) + self.held_back(inputs)

    def held_back(self, inputs: Matrix) -> Floats:
        """What the ceiling takes from each row's log-odds: 0 or less."""
        if self.ceiling is None:
            return np.zeros(len(inputs.values))
        return np.minimum(self.ceiling.log_odds(inputs.values) - self.final.log_odds(inputs.values), 0)

    def as_json(self) -> str:
        return json.dumps(asdict(self), default=np.ndarray.tolist)

    @classmethod
    def from_json(cls, text: str) -> "Fit":
        def classifier(fields: dict[str, Any]) -> Any:
            arrays: Any = {name: np.array(v) if isinstance(v, list) else v for name, v in fields.items()}
            return Linear(**arrays) if "weights" in fields else Bayes(**arrays)

        stored = json.loads(text)
        base: Any = stored["base"] and tuple(map(classifier, stored["base"]))
        linear = {
            name: stored[name] and classifier(stored[name]) for name in ("final", "contradiction", "ceiling")
        }
        return cls(**stored | linear | {"base": base})

    def inputs(self, features: FeatureMatrix, settings: Settings, run: int = 0) -> Matrix:
        """What the final classifier is given."""
        if self.base is None:
            return features.matrix
        base = _log_odds(self.base, features.matrix.values)
        return features.matrix.joined(meta_features(features, base, self.base_threshold, settings, run))


class Trainer:
    """For some rows of the training table. The first phase is fitted once, whatever the oracle's p."""

    def __init__(self, features: FeatureMatrix, allowed: NDArray[np.bool_]) -> None:
        self._features = features
        table = features.table
        usable = allowed & features.retrieved & (table.entailing != UNJUDGED)
        hard = (
            (features.ranks < _KEPT_RANKS)
            | features.answered(Answer.SAID)
            | (table.entailing == 1)
            | (table.contradicting == 1)
        )
        self._rows = np.flatnonzero(usable & (hard | (table.evidence.seed % _THINNING == 0)))
        self._labels = table.entailing[self._rows] == 1
        self._weights = np.where(hard[self._rows], 1.0, _THINNING)
        self._cut = int((allowed & table.paired & (table.entailing == 1)).sum() - self._labels.sum())
        if self._labels.all() or not self._labels.any():
            raise SettingsError(
                "the training topics leave this setting no examples of both labels to learn from"
            )

    def fit(self, settings: Settings) -> Fit:
        matrix, base, base_threshold = self._features.matrix, None, 0.5
        if "meta" in settings:
            base, held_out, base_threshold = self._first_phase
            matrix = matrix.joined(meta_features(self._features, held_out, base_threshold, settings, run=0))
        examples = Examples(matrix.values[self._rows], self._labels, self._weights)
        final, ceiling = classifiers.svm(examples), _by_readings(matrix, examples)
        if ceiling:
            final = replace(final, bias=final.bias + _BENEFIT_OF_DOUBT)
        fit = Fit(final, 0.5, base, base_threshold, *self._contradiction, ceiling)
        odds = fit.log_odds(replace(matrix, values=examples.features))
        return replace(fit, threshold=_threshold(odds, examples, self._cut, _CAUTIOUS_BETA))

    @cached_property
    def _contradiction(self) -> tuple[Linear | None, float]:
        """With too few labels to learn from, the score is the strongest NLI model's own probability."""
        matrix, labels = self._features.matrix, self._features.table.contradicting[self._rows]
        known = labels != UNJUDGED
        examples = Examples(matrix.values[self._rows[known]], labels[known] == 1, self._weights[known])
        if examples.labels.sum() >= _FEWEST_CONTRADICTIONS:
            fitted = _by_readings(matrix, examples) or classifiers.logistic(examples)
            threshold = _threshold(fitted.log_odds(examples.features), examples)
            return fitted, max(threshold, _LEAST_CONTRADICTION)
        told = [i for i, feature in enumerate(matrix.features) if feature.name.endswith("contradicts")]
        width = len(matrix.features)
        return (Linear(np.eye(width)[told[-1]], np.zeros(width), 0.0) if told else None), 0.5

    @cached_property
    def _first_phase(self) -> tuple[Base, Floats, float]:
        """The base classifiers, each row's scores from ones that never saw its document, and a threshold."""
        values, evidence = self._features.matrix.values, self._features.table.evidence
        examples = Examples(values[self._rows], self._labels, self._weights)
        base = _base(examples)
        folds = (evidence.passage - evidence.passage[evidence.opens_hypothesis][evidence.hypothesis]) % _FOLDS
        held_out = np.empty((len(values), len(BASE_CLASSIFIERS)))
        for fold in range(_FOLDS):
            others = Examples(*(part[folds[self._rows] != fold] for part in examples))
            # Topics of one document each leave a fold nothing to learn from.
            fitted = _base(others) if others.labels.any() and not others.labels.all() else base
            held_out[folds == fold] = _log_odds(fitted, values[folds == fold])
        return base, held_out, _threshold(held_out[self._rows, 0], examples, self._cut)


def _by_readings(matrix: Matrix, examples: Examples) -> Linear | None:
    """A regression that gives weight only to the two models' answers. None without the second."""
    if not any(feature.component == "confirm" for feature in matrix.features):
        return None
    used = np.array([" reading: " in feature.name for feature in matrix.features])
    fitted = classifiers.logistic(examples._replace(features=examples.features[:, used]), cost=10)
    weights, centre = np.zeros((2, len(used)))
    weights[used], centre[used] = fitted.weights, fitted.centre
    return Linear(weights, centre, fitted.bias)


def _threshold(log_odds: Floats, examples: Examples, cut: int = 0, beta: float = 1) -> float:
    """Where F-beta is best, smoothed so that no single pair decides. `cut` positives are beyond reach."""
    chosen = probability(log_odds) >= _THRESHOLDS[:, None]
    right, wanted = chosen[:, examples.labels].sum(axis=1), examples.labels.sum() + cut
    f_beta = right / (chosen @ examples.weights + beta**2 * wanted)
    return float(_THRESHOLDS[np.convolve(f_beta, np.hanning(15), mode="same").argmax()])


def _base(examples: Examples) -> Base:
    return classifiers.svm(examples), classifiers.bayes(examples), classifiers.logistic(examples)


def _log_odds(base: Base, values: Floats) -> Floats:
    return np.column_stack([classifier.log_odds(values) for classifier in base])

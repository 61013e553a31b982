"""Classifiers fitted by scikit-learn and kept as plain arrays, so that predicting needs only NumPy."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_SVM_COST = 0.01
_LOGISTIC_COST = 0.1
# Entailing pairs are rare; unweighted, the margin would be placed for the others' sake.
_POSITIVE_WEIGHT = 3


class Examples(NamedTuple):
    features: Floats
    labels: NDArray[np.bool_]
    weights: Floats


@dataclass(frozen=True)
class Linear:
    """Log-odds are `bias` plus one contribution per feature, which is zero at the feature's `centre`."""

    weights: Floats
    centre: Floats
    bias: float

    def contributions(self, features: Floats) -> Floats:
        return (features - self.centre) * self.weights

    def log_odds(self, features: Floats) -> Floats:
        return np.asarray(features @ self.weights + (self.bias - self.centre @ self.weights))


@dataclass(frozen=True)
class Bayes:
    means: Floats
    variances: Floats
    """By class and feature."""
    prior: float

    def log_odds(self, features: Floats) -> Floats:
        no, yes = (
            -(np.square(features - mean) @ (1 / variance) + np.log(variance).sum()) / 2
            for mean, variance in zip(self.means, self.variances, strict=True)
        )
        return np.asarray(yes - no + self.prior)


def preload() -> None:
    """Spares the first fit the second that scikit-learn takes to import."""
    for module in ("linear_model", "naive_bayes", "svm"):
        import_module(f"sklearn.{module}")


def probability(log_odds: Floats) -> Floats:
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)


def svm(examples: Examples) -> Linear:
    """A linear SVM whose margin is scaled to log-odds by Platt's method."""
    from sklearn.svm import LinearSVC

    weighted = examples.weights * np.where(examples.labels, _POSITIVE_WEIGHT, 1)
    margin = _linear(LinearSVC(C=_SVM_COST, dual=False, tol=1e-3, intercept_scaling=10), examples, weighted)
    platt = logistic(examples._replace(features=margin.log_odds(examples.features)[:, None]), cost=10)
    return Linear(
        margin.weights * platt.weights, margin.centre, float(platt.log_odds(np.array([margin.bias])))
    )


def logistic(examples: Examples, cost: float = _LOGISTIC_COST) -> Linear:
    from sklearn.linear_model import LogisticRegression

    return _linear(LogisticRegression(C=cost, solver="newton-cholesky"), examples, examples.weights)


def bayes(examples: Examples) -> Bayes:
    from sklearn.naive_bayes import GaussianNB

    centre, scale = _moments(examples)
    # A floor under each variance, for the features that are constant within one class.
    fitted = GaussianNB(var_smoothing=0.02).fit(
        (examples.features - centre) / scale, examples.labels, sample_weight=examples.weights
    )
    prior = float(np.diff(np.log(fitted.class_prior_))[0])
    return Bayes(fitted.theta_ * scale + centre, np.maximum(fitted.var_, 1e-9) * scale**2, prior)


def _linear(estimator: Any, examples: Examples, weights: Floats) -> Linear:
    centre, scale = _moments(examples)
    estimator.fit((examples.features - centre) / scale, examples.labels, sample_weight=weights)
    return Linear(estimator.coef_[0] / scale, centre, float(estimator.intercept_[0]))


def _moments(examples: Examples) -> tuple[Floats, Floats]:
    spread = examples.features.std(axis=0)
    centre = examples.weights @ examples.features / examples.weights.sum()
    return centre, np.where(spread > 1e-9, spread, 1)

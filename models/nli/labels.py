"""The three answers, and how to find them among a model's own labels."""

import re
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

LABELS = ("entailment", "neutral", "contradiction")

Pair = tuple[str, str]
"""A premise and a hypothesis."""
Logits = NDArray[np.float32]
"""`LABELS` along the last axis."""

IMPOSSIBLE = -30.0
"""The logit of an answer that a model cannot give."""

_SPELLINGS = (
    r"entail(s|ed|ment)?|support(s|ed)?|consistent",
    r"neutral|nei|not? ?enough info(rmation)?"
    r"|(not?|non|un|in) ?(entail(s|ed|ment)?|support(s|ed)?|consistent)",
    r"contradict(s|ed|ion|ory)?|refut(es|ed)",
)


def answer_of_each(labels: Mapping[int, str]) -> list[int] | None:
    """For each output of a model, its index in `LABELS`. None if the labels do not say."""
    words = (re.sub(r"[\W_]+", " ", str(labels[output])).strip().lower() for output in sorted(labels))
    found = [
        next((i for i, spelling in enumerate(_SPELLINGS) if re.fullmatch(spelling, word)), -1)
        for word in words
    ]
    return found if sorted(found) in ([0, 1, 2], [0, 1], [0, 2]) else None


def in_order(logits: NDArray[np.floating], answers: list[int]) -> Logits:
    """A model's own outputs as `Logits`. A two-way model never gives the answer that it lacks."""
    ordered = np.full((*logits.shape[:-1], len(LABELS)), IMPOSSIBLE, np.float32)
    ordered[..., answers] = logits
    return ordered


def log_odds(logits: Logits, label: str = "entailment") -> NDArray[np.float32]:
    """For one answer or a row of them."""
    index = LABELS.index(label)
    return np.asarray(logits[..., index] - np.logaddexp.reduce(np.delete(logits, index, axis=-1), axis=-1))


def probabilities(logits: Logits) -> NDArray[np.float32]:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))

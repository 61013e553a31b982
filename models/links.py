"""The resolver's mention ranker: a log-linear model over named binary features."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from math import exp
from pathlib import Path

WEIGHTS = Path(__file__).parent / "data" / "links.json"


@cache
def shipped_weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights


def odds(features: Iterable[str], weights: Mapping[str, float]) -> float:
    """The odds of a candidate antecedent against having none."""
    return exp(sum(filter(None, map(weights.get, features))))

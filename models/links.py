"""The resolver's networks, which score a link from the named features of its ends and of the pair."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Features = Mapping[str, str | int]
Vocabulary = Mapping[tuple[str, str | int], int]
"""The row of each feature's name and value. Row 0 is all zeros."""

_DATA = Path(__file__).parent / "data"
_BATCH = 2048


class Pair(NamedTuple):
    anaphor: int
    antecedent: int
    features: Features


class Network:
    """The features' vectors are summed, and pass through two rectified layers."""

    def __init__(self, arrays: Mapping[str, NDArray[np.generic]]) -> None:
        listed = json.loads(arrays["names"].tobytes())
        self.outputs: list[str] = listed["outputs"]
        self._own, self._shared = (
            {(name, value): row for row, (name, value) in enumerate(listed[part], 1)}
            for part in ("mention", "pair")
        )
        self._weights = {name: arrays[name].astype(np.float32) for name in arrays if name != "names"}

    def logits(self, mentions: Sequence[Features], pairs: Sequence[Pair]) -> NDArray[np.float32]:
        """A row for each pair, and a column for each of `outputs`."""
        weights = self._weights
        own = rows(self._own, mentions)
        anaphors, antecedents = _summed(weights["anaphor"], own), _summed(weights["antecedent"], own)
        found = [np.zeros((0, len(self.outputs)), np.float32)]
        for start in range(0, len(pairs), _BATCH):
            later, earlier, features = zip(*pairs[start : start + _BATCH], strict=True)
            first = _summed(weights["pair"], rows(self._shared, features))
            first += anaphors[list(later)] + antecedents[list(earlier)]
            second = np.maximum(first, 0) @ weights["hidden"] + weights["hidden_bias"]
            found.append(np.maximum(second, 0) @ weights["output"] + weights["output_bias"])
        return np.concatenate(found)


def rows(vocabulary: Vocabulary, examples: Sequence[Features]) -> NDArray[np.int32]:
    """The rows of each example's features, padded with 0."""
    found = [list(filter(None, map(vocabulary.get, features.items()))) for features in examples]
    sizes = np.array(list(map(len, found)), np.intp)
    padded = np.zeros((len(found), sizes.max(initial=1)), np.int32)
    padded[np.arange(padded.shape[1]) < sizes[:, None]] = list(chain.from_iterable(found))
    return padded


def _summed(vectors: NDArray[np.float32], chosen: NDArray[np.int32]) -> NDArray[np.float32]:
    total = np.zeros((len(chosen), vectors.shape[1]), np.float32)
    for column in chosen.T:
        total += vectors[column]
    return total


def path(name: str) -> Path:
    return _DATA / f"{name}.npz"


@cache
def shipped(name: str) -> Network:
    """`coreference` or `bridging`."""
    with np.load(path(name), allow_pickle=False) as arrays:
        return Network(dict(arrays))

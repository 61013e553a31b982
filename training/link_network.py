"""Fits the network of `models/links.py`."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from discourse_tui.models.links import Features, Pair, rows

WIDTH, HIDDEN = 96, 48
_RAREST = 8
_DROPPED_FEATURES, _DROPOUT = 0.15, 0.2
_RATE, _DECAY = 4e-3, 0.3
_PAIRS_A_STEP = 1500


class Example(NamedTuple):
    """One document."""

    corpus: int
    """0 for the corpus whose conventions the network is to follow. Each other one learns an offset."""
    mentions: Sequence[Features]
    pairs: Sequence[Pair]
    labels: NDArray[np.float32]
    """A row for each pair, which only the loss reads."""
    weight: float = 1.0


class _Model(nn.Module):
    def __init__(self, own: int, shared: int, corpora: int, outputs: int) -> None:
        super().__init__()
        sizes = {"anaphor": own, "antecedent": own, "pair": shared}
        self.bags = nn.ModuleDict({k: nn.EmbeddingBag(n + 1, WIDTH, mode="sum") for k, n in sizes.items()})
        for bag in self.bags.values():
            nn.init.normal_(bag.weight, std=0.02)
        self.offsets = nn.Parameter(torch.zeros(corpora, WIDTH))
        self.hidden, self.output = nn.Linear(WIDTH, HIDDEN), nn.Linear(HIDDEN, outputs)

    def forward(self, corpus: int, own: Tensor, shared: Tensor, ends: Tensor) -> Tensor:
        first = self._summed("pair", shared) + self.offsets[corpus] * (corpus > 0)
        first = first + self._summed("anaphor", own)[ends[:, 0]] + self._summed("antecedent", own)[ends[:, 1]]
        return self.output(self.hidden(nn.functional.dropout(first.relu(), _DROPOUT)).relu())

    def _summed(self, name: str, chosen: Tensor) -> Tensor:
        kept = nn.functional.dropout((chosen > 0).float(), _DROPPED_FEATURES)
        return self.bags[name](chosen, per_sample_weights=kept)


def fit(
    examples: Sequence[Example], outputs: Sequence[str], loss: Callable[[Tensor, Tensor], Tensor], epochs: int
) -> dict[str, NDArray[np.generic]]:
    """The arrays of a `Network`. `loss` is given one document's logits and labels."""
    torch.manual_seed(0)
    torch.set_num_threads(1)
    examples = [example for example in examples if example.pairs]
    own = _vocabulary(features for example in examples for features in example.mentions)
    shared = _vocabulary(pair.features for example in examples for pair in example.pairs)
    inputs = [
        (
            example.corpus,
            torch.from_numpy(rows(own, example.mentions)),
            torch.from_numpy(rows(shared, [pair.features for pair in example.pairs])),
            torch.tensor([pair[:2] for pair in example.pairs]),
        )
        for example in examples
    ]
    model = _Model(len(own), len(shared), 1 + max(example.corpus for example in examples), len(outputs))
    optimiser = torch.optim.AdamW(model.parameters(), _RATE, weight_decay=_DECAY, fused=True)
    order = [int(index) for _ in range(epochs) for index in torch.randperm(len(examples))]
    waiting = 0
    for done, index in enumerate(order):
        example = examples[index]
        (example.weight * loss(model(*inputs[index]), torch.from_numpy(example.labels))).backward()
        waiting += len(example.pairs)
        if waiting >= _PAIRS_A_STEP:
            optimiser.param_groups[0]["lr"] = _RATE * (1 - done / len(order))
            optimiser.step()
            optimiser.zero_grad()
            waiting = 0
    return _arrays(model, {"mention": list(own), "pair": list(shared), "outputs": outputs})


def _vocabulary(examples: Iterable[Features]) -> dict[tuple[str, str | int], int]:
    counts = Counter(item for features in examples for item in features.items())
    common = (item for item, count in counts.items() if count >= _RAREST and item[1] not in ("", False))
    return {item: row for row, item in enumerate(common, 1)}


def _arrays(model: _Model, names: dict[str, object]) -> dict[str, NDArray[np.generic]]:
    weights = {name: bag.weight for name, bag in model.bags.items()}
    for name, layer in (("hidden", model.hidden), ("output", model.output)):
        weights |= {name: layer.weight.T, f"{name}_bias": layer.bias}
    arrays = {name: weight.detach().numpy().astype(np.float16) for name, weight in weights.items()}
    for name in model.bags:
        arrays[name][0] = 0
    return arrays | {"names": np.frombuffer(json.dumps(names).encode(), np.uint8)}

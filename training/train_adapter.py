"""Fits one NLI model's low-rank adapter on what `examples.py` wrote. Needs the `peer` extra.

    python -m training.train_adapter quick|confirm EXAMPLES.jsonl ADAPTER.npz [START.npz]

Given an adapter to start from, it goes on at half the rate.
"""

import json
import random
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from discourse_tui.models.nli.labels import LABELS
from discourse_tui.models.nli.shipped import PINNED

RANK, BATCH, LONGEST = 16, 12, 300
FIRST_LAYER = {"quick": 3, "confirm": 4}
RATE = {"quick": 8e-4, "confirm": 4e-4}

Example = tuple[list[int], list[list[bool]]]
"""Word pieces, and for each of two judges the labels that it allows."""


class Adapted(nn.Module):
    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Parameter(torch.randn(RANK, frozen.in_features) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(frozen.out_features, RANK))

    def forward(self, rows: Tensor) -> Tensor:
        flat = rows.flatten(0, -2)
        changed = self.frozen(flat).addmm_(flat @ self.down.bfloat16().T, self.up.bfloat16().T)
        return changed.unflatten(0, rows.shape[:-1])


class Band(torch.autograd.Function):
    """Turns scores by token and distance into scores by token and token, far more quickly than a gather."""

    @staticmethod
    def forward(context: object, scores: Tensor) -> Tensor:
        *outer, length, width = scores.shape
        strides = (*scores.stride()[:-2], width - 1, 1)
        return scores.as_strided((*outer, length, length), strides, length - 1)

    @staticmethod
    def backward(context: object, gradient: Tensor) -> Tensor:
        whole = gradient.new_zeros(*gradient.shape[:-1], 2 * gradient.shape[-1] - 1)
        Band.forward(context, whole).copy_(gradient)
        return whole


def logits(model: nn.Module, ids: Tensor) -> Tensor:
    """DeBERTa's own forward pass, with position attention over only the distances that the batch has."""
    encoder, length = model.deberta.encoder, ids.shape[1]
    states = model.deberta.embeddings.LayerNorm(model.deberta.embeddings.word_embeddings(ids))
    distance = encoder.get_rel_pos(states)[0]
    # From the farthest key behind a query to the farthest ahead.
    rows = torch.cat([distance[:, 0].flip(0), distance[0, 1:]]) + model.config.position_buckets
    positions = encoder.get_rel_embedding()[None, rows]
    padding = ((ids == model.config.pad_token_id)[None, :, None] * -1e4).bfloat16()
    for layer in encoder.layer:
        attention = layer.attention.self

        def heads(rows: Tensor, count: int = attention.num_attention_heads) -> Tensor:
            return rows.unflatten(-1, (count, -1)).permute(2, 0, 1, 3).contiguous()

        def to_positions(rows: Tensor, table: Tensor) -> Tensor:
            products = rows.flatten(1, 2) @ heads(table)[:, 0].mT
            return Band.apply(products.unflatten(1, (-1, length)))

        queries, keys = heads(attention.query_proj(states)), heads(attention.key_proj(states))
        scores = queries @ keys.mT + to_positions(queries, attention.key_proj(positions))
        scores += to_positions(keys, attention.query_proj(positions.flip(1))).mT
        weights = torch.add(padding, scores, alpha=(3 * queries.shape[-1]) ** -0.5).softmax(-1)
        mixed = (weights @ heads(attention.value_proj(states))).permute(1, 2, 0, 3).flatten(2)
        if layer is encoder.layer[-1]:
            mixed, states = mixed[:, :1], states[:, :1]
        states = layer.attention.output(mixed, states)
        states = layer.output(layer.intermediate(states), states)
    return model.classifier(model.pooler(states)).float()[:, [model.config.label2id[one] for one in LABELS]]


def loss(answers: Tensor, allowed: Tensor) -> Tensor:
    """A judge who only said "does not entail" allows two labels, and their probabilities add up."""
    return -answers.log_softmax(1)[:, None].masked_fill(~allowed, -1e4).logsumexp(2).mean()


def batches(examples: list[Example], rng: random.Random) -> Iterator[list[Example]]:
    """Of like length, so that little is padding."""
    ordered = sorted(examples, key=lambda example: len(example[0]) + 4 * rng.random())
    starts = range(0, len(ordered), BATCH)
    return (ordered[start : start + BATCH] for start in rng.sample(starts, len(starts)))


def adapt(model: nn.Module, first_layer: int) -> dict[str, nn.Parameter]:
    """Freezes the model, and gives each dense matrix from `first_layer` on a change that can be learned."""
    model.eval().requires_grad_(False).bfloat16()
    parts = {}
    for name, module in list(model.named_modules()):
        if isinstance(module, nn.Linear) and ".layer." in name and int(name.split(".")[3]) >= first_layer:
            adapted = Adapted(module)
            model.set_submodule(name, adapted)
            parts |= {f"{name}.weight.up": adapted.up, f"{name}.weight.down": adapted.down}
    return parts


def main(which: str, source: Path, target: Path, start: Path | None = None) -> None:
    torch.manual_seed(0)
    repository, revision = PINNED[which].repository, PINNED[which].revision
    tokenizer = AutoTokenizer.from_pretrained(repository, revision=revision)
    model = AutoModelForSequenceClassification.from_pretrained(repository, revision=revision)
    parts = adapt(model, FIRST_LAYER[which])
    for name, stored in (np.load(start) if start else {}).items():
        parts[name].data = torch.tensor(stored).float()

    examples = [
        (ids, [[label[0] in allowed for label in LABELS] for allowed in judges])
        for premise, hypothesis, *judges in map(json.loads, source.read_text(encoding="utf-8").splitlines())
        if len(ids := tokenizer(premise, hypothesis).input_ids) <= LONGEST
    ]
    steps = list(batches(examples, random.Random(0)))
    rate = RATE[which] / (2 if start else 1)
    optimiser = torch.optim.AdamW(parts.values(), lr=rate, weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda i: min((i + 1) / 30, 1 - i / len(steps)))

    started, losses = time.monotonic(), []
    for step, batch in enumerate(steps, 1):
        ids = nn.utils.rnn.pad_sequence([torch.tensor(ids) for ids, _ in batch], batch_first=True)
        error = loss(logits(model, ids), torch.tensor([allowed for _, allowed in batch]))
        error.backward()
        nn.utils.clip_grad_norm_(parts.values(), 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(error.item())
        if step % 50 == 0 or step == len(steps):
            print(f"{step}/{len(steps)} loss {np.mean(losses[-50:]):.3f} {time.monotonic() - started:.0f} s")
            np.savez(target, **{name: part.detach().half().numpy() for name, part in parts.items()})


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:5]))

"""Fits the NLI model's low-rank adapter on what `examples.py` wrote. HypothesisCoverage the `peer` extra.

    python training/train_adapter.py EXAMPLES.jsonl models/data/adapter.npz [START.npz]

Given an adapter to start from, it goes on at a third of the rate.
It imports nothing of the project, so it can run in an environment of its own.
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
from torch.nn import functional
from transformers import AutoModelForSequenceClassification, AutoTokenizer

REPOSITORY = "cross-encoder/nli-deberta-v3-xsmall"
REVISION = "a150876415327c80daeff35ca6f68f5ed8cf5c24"
RANK, FIRST_LAYER = 16, 3
RATE, BATCH = 8e-4, 16
LONGEST = 160

Example = tuple[list[int], float]


class Adapted(nn.Module):
    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen.bfloat16()
        self.down = nn.Parameter(torch.randn(RANK, frozen.in_features) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(frozen.out_features, RANK))

    def forward(self, rows: Tensor) -> Tensor:
        change = functional.linear(functional.linear(rows, self.down), self.up)
        return self.frozen(rows) + change


def log_odds(model: nn.Module, ids: Tensor) -> Tensor:
    """DeBERTa's own forward pass, with position attention over only the distances that the batch has."""
    encoder = model.deberta.encoder
    states = model.deberta.embeddings.LayerNorm(model.deberta.embeddings.word_embeddings(ids))
    distance = encoder.get_rel_pos(states)[0]
    middle, reach = model.config.position_buckets, int(distance.max())
    positions, distance = (
        encoder.get_rel_embedding()[None, middle - reach : middle + reach + 1],
        distance + reach,
    )
    padding = (ids == model.config.pad_token_id)[:, None, None] * -1e4
    for layer in encoder.layer:
        attention = layer.attention.self

        def heads(rows: Tensor, count: int = attention.num_attention_heads) -> Tensor:
            return rows.unflatten(-1, (count, -1)).transpose(1, 2)

        queries, keys = heads(attention.query_proj(states)), heads(attention.key_proj(states))
        index = distance.expand(len(ids), queries.shape[1], -1, -1)
        scores = queries @ keys.mT
        scores = scores + (queries @ heads(attention.key_proj(positions)).mT).gather(3, index)
        scores = scores + (keys @ heads(attention.query_proj(positions)).mT).gather(3, index.mT).mT
        weights = (scores * (3 * queries.shape[-1]) ** -0.5 + padding).softmax(-1)
        mixed = (weights @ heads(attention.value_proj(states))).transpose(1, 2).flatten(2)
        if layer is encoder.layer[-1]:
            mixed, states = mixed[:, :1], states[:, :1]
        states = layer.attention.output(mixed, states)
        states = layer.output(layer.intermediate(states), states)
    logits = model.classifier(model.pooler(states)).float()
    entailment = model.config.label2id["entailment"]
    return logits[:, entailment] - logits[:, torch.arange(3) != entailment].logsumexp(1)


def batches(examples: list[Example], rng: random.Random) -> Iterator[list[Example]]:
    """Of like length, so that little is padding."""
    ordered = sorted(examples, key=lambda example: len(example[0]) + 6 * rng.random())
    starts = range(0, len(ordered), BATCH)
    return (ordered[start : start + BATCH] for start in rng.sample(starts, len(starts)))


def main(source: Path, target: Path, start: Path | None = None) -> None:
    torch.manual_seed(0)
    rng = random.Random(0)
    tokenizer = AutoTokenizer.from_pretrained(REPOSITORY, revision=REVISION)
    model = AutoModelForSequenceClassification.from_pretrained(REPOSITORY, revision=REVISION)
    model.eval().requires_grad_(False)
    records = map(json.loads, source.read_text(encoding="utf-8").splitlines())
    encoded = ((tokenizer(premise, hypothesis).input_ids, label) for premise, hypothesis, label in records)
    examples = [example for example in encoded if len(example[0]) <= LONGEST]

    adapters = {}
    for name, module in list(model.named_modules()):
        if isinstance(module, nn.Linear) and ".layer." in name:
            if int(name.split(".")[3]) >= FIRST_LAYER:
                adapters[name] = Adapted(module)
            model.set_submodule(name, adapters.get(name, module.bfloat16()))
    parts = {
        f"{name}.weight.{part}": getattr(one, part)
        for name, one in adapters.items()
        for part in ("up", "down")
    }
    for name, stored in (np.load(start) if start else {}).items():
        parts[name].data = torch.tensor(stored).float()
    steps = list(batches(examples, rng))
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimiser = torch.optim.AdamW(trained, lr=RATE / 3 if start else RATE, weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda i: min((i + 1) / 30, 1 - i / len(steps)))

    started, losses = time.monotonic(), []
    for step, batch in enumerate(steps, 1):
        ids = nn.utils.rnn.pad_sequence([torch.tensor(ids) for ids, _ in batch], batch_first=True)
        with torch.autocast("cpu", torch.bfloat16):
            odds = log_odds(model, ids)
        loss = functional.binary_cross_entropy_with_logits(odds, torch.tensor([label for _, label in batch]))
        loss.backward()
        nn.utils.clip_grad_norm_(trained, 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 50 == 0:
            print(
                f"{step}/{len(steps)} loss {np.mean(losses[-50:]):.3f} {time.monotonic() - started:.0f} s",
                flush=True,
            )

    np.savez_compressed(target, **{name: part.detach().half().numpy() for name, part in parts.items()})


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]))

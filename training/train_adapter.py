"""Fits one low-rank adapter for the NLI model on what `examples.py` wrote. Needs the `peer` extra.

    python training/train_adapter.py EXAMPLES.jsonl RUN.npz SEED

It imports nothing of the project, so it can run in an environment of its own.
"""

import json
import random
import sys
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForSequenceClassification, AutoTokenizer

REPOSITORY = "cross-encoder/nli-deberta-v3-xsmall"
REVISION = "a150876415327c80daeff35ca6f68f5ed8cf5c24"
RANK, FIRST_LAYER = 16, 3
RATE, WARM_UP = 8e-4, 0.005
BATCH, BATCH_PIECES, LONGEST = 16, 2048, 512
SHARE = 2 / 3
"""Of the examples, for each run. Runs that differ make a better average."""

Example = tuple[list[int], float]


class Adapted(nn.Module):
    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Parameter(torch.randn(RANK, frozen.in_features) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(frozen.out_features, RANK))

    def forward(self, rows: Tensor) -> Tensor:
        down, up = self.down.to(rows.dtype), self.up.to(rows.dtype)
        flat = rows.flatten(0, 1)
        return self.frozen(flat).addmm_(flat @ down.T, up.T).unflatten(0, rows.shape[:2])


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
    padding = (ids == model.config.pad_token_id)[:, None, None].to(states.dtype) * -1e4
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


def batches(examples: list[Example], rng: random.Random) -> list[list[Example]]:
    """Of like length, so that little is padding, and in random order."""
    found: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda example: len(example[0]) + 6 * rng.random()):
        if len(found[-1]) >= min(BATCH, BATCH_PIECES // len(example[0])):
            found.append([])
        found[-1].append(example)
    return rng.sample(found, len(found))


def adapt(model: nn.Module) -> dict[str, nn.Parameter]:
    """Freezes the model in bfloat16 and adds the adapter, whose parameters are returned by name."""
    model.eval().requires_grad_(False).bfloat16()
    parts = {}
    for name, module in list(model.named_modules()):
        if isinstance(module, nn.Linear) and ".layer." in name and int(name.split(".")[3]) >= FIRST_LAYER:
            model.set_submodule(name, adapted := Adapted(module))
            parts |= {f"{name}.weight.up": adapted.up, f"{name}.weight.down": adapted.down}
    return parts


def fit(model: nn.Module, parameters: list[nn.Parameter], steps: list[list[Example]]) -> None:
    optimiser = torch.optim.AdamW(parameters, lr=RATE, weight_decay=0.01, fused=True)
    started, seen = time.monotonic(), []
    for step, batch in enumerate(steps, 1):
        done = step / len(steps)
        optimiser.param_groups[0]["lr"] = RATE * min(done / WARM_UP, 1 - done)
        ids = nn.utils.rnn.pad_sequence([torch.tensor(ids) for ids, _ in batch], batch_first=True)
        labels = torch.tensor([label for _, label in batch])
        losses = functional.binary_cross_entropy_with_logits(log_odds(model, ids), labels, reduction="none")
        (losses.sum() / BATCH).backward()
        nn.utils.clip_grad_norm_(parameters, 1)
        optimiser.step()
        optimiser.zero_grad()
        seen += losses.tolist()
        if step % 100 == 0:
            recent = np.mean(seen[-100 * BATCH :])
            print(f"{done:.0%} loss {recent:.3f} {time.monotonic() - started:.0f} s", flush=True)


def main(source: Path, target: Path, seed: int) -> None:
    torch.set_num_threads(1)  # A run for each core is faster than all cores on one run.
    torch.manual_seed(seed)
    rng = random.Random(seed)
    tokenizer = AutoTokenizer.from_pretrained(REPOSITORY, revision=REVISION)
    model = AutoModelForSequenceClassification.from_pretrained(REPOSITORY, revision=REVISION)
    lines = source.read_text(encoding="utf-8").splitlines()
    records = map(json.loads, rng.sample(lines, int(SHARE * len(lines))))
    encoded = ((tokenizer(premise, hypothesis).input_ids, label) for premise, hypothesis, label in records)
    examples = [example for example in encoded if len(example[0]) <= LONGEST]
    parts = adapt(model)
    fit(model, list(parts.values()), batches(examples, rng))
    np.savez_compressed(target, **{name: part.detach().half().numpy() for name, part in parts.items()})


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))

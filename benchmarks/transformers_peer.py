"""The off-the-shelf peer: `transformers` runs the same NLI model, as published, on every bare pair.

    python benchmarks/transformers_peer.py < PAIRS.json > SCORES.json

It imports nothing of the project, so it can run in an environment of its own.
"""

import json
import sys
import time

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

BATCH = 32


def main() -> None:
    job = json.load(sys.stdin)
    source, pairs = {"pretrained_model_name_or_path": job["model"], "revision": job["revision"]}, job["pairs"]
    tokenizer = AutoTokenizer.from_pretrained(**source)
    model = AutoModelForSequenceClassification.from_pretrained(**source).eval()
    started = time.perf_counter()
    # Batches of like length waste least on padding: the peer at its best.
    order = sorted(range(len(pairs)), key=lambda i: sum(map(len, pairs[i])))
    scores = [0.0] * len(pairs)
    for start in range(0, len(order), BATCH):
        batch = order[start : start + BATCH]
        premises, hypotheses = zip(*(pairs[i] for i in batch), strict=True)
        inputs = tokenizer(
            list(premises),
            list(hypotheses),
            padding=True,
            truncation=True,
            max_length=512,
            return_tensors="pt",
        )
        with torch.inference_mode():
            entailment = model(**inputs).logits.softmax(1)[:, model.config.label2id["entailment"]]
        for i, score in zip(batch, entailment.tolist(), strict=True):
            scores[i] = score
    json.dump({"scores": scores, "seconds": time.perf_counter() - started}, sys.stdout)


if __name__ == "__main__":
    main()

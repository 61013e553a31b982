"""The strong peer: what a practised user would write instead, with `transformers`.

    python benchmarks/strong_peer.py [--bfloat16] < JOB.json > ANSWERS.json

A job is a list of searches, each with `hypotheses`, the `texts` to rank, the `premises` to read for them, and
`k`. Each hypothesis gets its k best texts by TF-IDF plus MiniLM cosine, as `[index, entailment, neutral,
contradiction]`. It imports nothing of the project, so it can run in an environment of its own.
`--bfloat16` is for long accuracy runs, and never for timings.
"""

import json
import sys
from collections.abc import Iterator

import numpy as np
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

NLI, ENCODER = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "sentence-transformers/all-MiniLM-L6-v2"
BATCH = 16


def batches(tokenizer: AutoTokenizer, *sides: list[str]) -> Iterator[tuple[list[int], dict]]:
    """Of like length, which wastes least on padding: the peer at its best."""
    order = sorted(range(len(sides[0])), key=lambda i: sum(len(side[i]) for side in sides))
    for start in range(0, len(order), BATCH):
        rows = order[start : start + BATCH]
        texts = ([side[i] for i in rows] for side in sides)
        yield rows, tokenizer(*texts, padding=True, truncation=True, max_length=512, return_tensors="pt")


class Peer:
    def __init__(self) -> None:
        self.pieces = {name: AutoTokenizer.from_pretrained(name) for name in (NLI, ENCODER)}
        self.encoder = AutoModel.from_pretrained(ENCODER).eval()
        self.model = AutoModelForSequenceClassification.from_pretrained(NLI).float().eval()

    def vectors(self, texts: list[str]) -> np.ndarray:
        found = torch.zeros(len(texts), self.encoder.config.hidden_size)
        for rows, inputs in batches(self.pieces[ENCODER], texts):
            found[rows] = (
                self.encoder(**inputs).last_hidden_state * inputs["attention_mask"][..., None]
            ).sum(1)
        return torch.nn.functional.normalize(found).numpy()

    def search(self, hypotheses: list[str], texts: list[str], premises: list[str], k: int) -> list:
        words = TfidfVectorizer().fit(texts + hypotheses)
        closeness = (words.transform(hypotheses) @ words.transform(texts).T).toarray()
        best = np.argsort(-closeness - self.vectors(hypotheses) @ self.vectors(texts).T)[:, :k]
        answers = torch.zeros(best.size, 3)
        asked = [premises[i] for i in best.ravel()], np.repeat(hypotheses, best.shape[1]).tolist()
        for rows, inputs in batches(self.pieces[NLI], *asked):
            answers[rows] = self.model(**inputs).logits.float().softmax(1)
        return np.dstack([best, answers.reshape(*best.shape, 3)]).tolist()


if __name__ == "__main__":
    with torch.inference_mode(), torch.autocast("cpu", torch.bfloat16, enabled="--bfloat16" in sys.argv):
        peer = Peer()
        json.dump([peer.search(**search) for search in json.load(sys.stdin)], sys.stdout)

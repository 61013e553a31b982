"""The off-the-shelf systems, each with its threshold chosen on the other topics."""

import json
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine import PRESETS, Result, System, Topic, configure, evaluate
from discourse_tui.engine.core.result import judged_pairs
from discourse_tui.engine.evaluation.metrics import precision_recall
from discourse_tui.models import cache, encoder, nli, parser

Scores = NDArray[np.float32]


class PeerRun(NamedTuple):
    scores: Scores
    whole_process: float
    reading: float
    """Both in seconds."""


def all_pairs(topic: Topic) -> list[nli.Pair]:
    return [
        (place.sentence.text, hypothesis.text) for hypothesis in topic.hypotheses for place in topic.places
    ]


def run_transformers(python: Path, pairs: Sequence[nli.Pair]) -> PeerRun:
    job = json.dumps({"model": nli.REPOSITORY, "revision": nli.REVISION, "pairs": pairs})
    start = time.perf_counter()
    command = [str(python), str(Path(__file__).with_name("transformers_peer.py"))]
    answer = json.loads(
        subprocess.run(command, input=job, stdout=subprocess.PIPE, text=True, check=True).stdout
    )
    return PeerRun(np.array(answer["scores"], np.float32), time.perf_counter() - start, answer["seconds"])


def transformers(python: Path, topics: Sequence[Topic]) -> list[Result]:
    def scores(topic: Topic) -> Scores:
        pairs = all_pairs(topic)
        return cache.remember("peer", (nli.REVISION, pairs), lambda: run_transformers(python, pairs).scores)

    return _thresholded(topics, scores)


def cosine(topics: Sequence[Topic]) -> list[Result]:
    def vectors(texts: list[str]) -> Scores:
        def compute() -> Scores:
            return np.stack([encoding.sentence for encoding in encoder.encode(parser.parse(texts))])

        return cache.remember("peer", ("cosine", texts), compute)

    def scores(topic: Topic) -> Scores:
        hypotheses = vectors([hypothesis.text for hypothesis in topic.hypotheses])
        return hypotheses @ vectors([place.sentence.text for place in topic.places]).T

    return _thresholded(topics, scores)


def bm25(system: System, topics: Sequence[Topic]) -> list[Result]:
    by_k = [system.score_all(topics, configure("bm25", k=k)) for k in range(1, 2 * PRESETS["bm25"].k + 1)]

    def f1(results: list[Result], left_out: int) -> float:
        found = evaluate(results[:left_out] + results[left_out + 1 :])
        return found.micro.f1 if found else 0

    return [max(by_k, key=lambda results: f1(results, number))[number] for number in range(len(topics))]


def _thresholded(topics: Sequence[Topic], scores: Callable[[Topic], Scores]) -> list[Result]:
    def result(topic: Topic, threshold: float) -> Result:
        runs = scores(topic).reshape(1, len(topic.hypotheses), -1)
        return Result(topic, None, runs, np.ones(runs.shape[1:], np.bool_), threshold)

    def threshold(others: list[Result]) -> float:
        found, _, gold = judged_pairs(others)
        curve = precision_recall(found, gold)
        return float(
            curve.thresholds[
                np.argmax(curve.precision * curve.recall / (curve.precision + curve.recall + 1e-9))
            ]
        )

    plain = [result(topic, 0) for topic in topics]
    return [result(one.topic, threshold([other for other in plain if other is not one])) for one in plain]

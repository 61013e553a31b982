"""Runs the strong peer on topics, and gives its answers in the product's own terms."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from discourse_tui.engine import Result, Topic
from discourse_tui.models import cache

SCRIPT = Path(__file__).with_name("strong_peer.py")
SENTENCES, PASSAGES, PASSAGE_WORDS = 12, 2, 150

Search = dict[str, object]


def run(python: Path, searches: Sequence[Search], *flags: str) -> list[list[list[list[float]]]]:
    done = subprocess.run(
        [python, SCRIPT, *flags], input=json.dumps(searches), stdout=subprocess.PIPE, text=True, check=True
    )
    return json.loads(done.stdout)


def by_sentence(topic: Topic) -> Search:
    """Each sentence is read after its headline."""
    headlines = (topic.documents[place.document].headline for place in topic.places)
    texts = [place.sentence.text for place in topic.places]
    premises = [f"{one.text}. {text}" if one else text for one, text in zip(headlines, texts, strict=True)]
    return _search(topic, texts, premises, SENTENCES)


def by_passage(topic: Topic) -> Search:
    passages: list[str] = []
    for document in topic.documents:
        passages.append("")
        for line in document.lines:
            if passages[-1] and len(f"{passages[-1]} {line.text}".split()) > PASSAGE_WORDS:
                passages.append("")
            passages[-1] = f"{passages[-1]} {line.text}".strip()
    return _search(topic, passages, passages, PASSAGES)


def pairs(python: Path, topics: Sequence[Topic]) -> list[Result]:
    """It decides by its likeliest label."""
    results = []
    for topic, found in zip(topics, _remembered(python, list(map(by_sentence, topics))), strict=True):
        answers = np.zeros((len(topic.hypotheses), len(topic.places), 3), np.float32)
        answers[..., 1] = 1
        for row, read in enumerate(np.array(found)):
            answers[row, read[:, 0].astype(int)] = read[:, 1:]
        label = answers.argmax(axis=2)
        results.append(
            Result(topic, None, answers[None, ..., 0], label == 0, 0.0, (), (label == 2) * np.float32(1))
        )
    return results


def supported(python: Path, topics: Sequence[Topic]) -> list[bool]:
    """For each hypothesis, whether entailment is the likeliest label for one of its passages."""
    answers = _remembered(python, list(map(by_passage, topics)))
    return [any(np.argmax(one[1:]) == 0 for one in read) for topic in answers for read in topic]


def _search(topic: Topic, texts: list[str], premises: list[str], k: int) -> Search:
    return {
        "hypotheses": [one.text for one in topic.hypotheses],
        "texts": texts,
        "premises": premises,
        "k": k,
    }


def _remembered(python: Path, searches: list[Search]) -> list[list[list[list[float]]]]:
    return cache.remember(
        "peer", (SCRIPT.read_bytes(), searches), lambda: run(python, searches, "--bfloat16")
    )

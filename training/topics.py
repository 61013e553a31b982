"""Joins the project's labels to the articles that they are about, and writes them as topics.

    python -m training.topics POOL.jsonl FOLDER

`labels.jsonl` holds no article text: a line per topic, with each article's address and sentence offsets.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from discourse_tui.engine.core.topic import Document, Hypothesis, Sentence, SentenceKey, Topic
from discourse_tui.engine.formats import clean, topic_xml

LABELS = Path(__file__).with_name("labels.jsonl")


class Labelled(NamedTuple):
    topic: Topic
    """A pair entails when both blind passes said so."""
    use: str
    """`adapter` or `table`. No topic serves both, so the table's answers are on text new to the adapter."""
    disputed: list[frozenset[SentenceKey]]
    """By hypothesis, the sentences that only one pass marked."""


def labelled(pool: Path) -> Iterator[Labelled]:
    articles = {article["url"]: article for article in records(pool)}
    for record in records(LABELS):
        documents = tuple(
            _document(f"d{number}", articles[article["url"]], article["sentences"])
            for number, article in enumerate(record["articles"], 1)
        )
        passes = [[frozenset(map(_key, marks)) for marks in h["passes"]] for h in record["hypotheses"]]
        hypotheses = tuple(
            Hypothesis(str(number), h["text"], first & second, judged=True)
            for number, (h, (first, second)) in enumerate(zip(record["hypotheses"], passes, strict=True), 1)
        )
        topic = Topic(record["id"], documents, hypotheses, record["title"])
        yield Labelled(topic, record["use"], [first ^ second for first, second in passes])


def records(path: Path) -> list[Any]:
    with path.open(encoding="utf-8") as file:
        return list(map(json.loads, file))


def _document(doc_id: str, article: dict[str, str], offsets: list[list[int]]) -> Document:
    sentences = (
        Sentence(clean(article["text"][start:end]), str(i)) for i, (start, end) in enumerate(offsets)
    )
    return Document(
        doc_id, tuple(sentences), Sentence(clean(article["title"])), article["date"], article["url"]
    )


def _key(mark: str) -> SentenceKey:
    doc_id, s_id = mark.split(".")
    return doc_id, s_id


if __name__ == "__main__":
    for topic, use, _ in labelled(Path(sys.argv[1])):
        folder = Path(sys.argv[2]) / use
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{topic.t_id}.xml").write_text(topic_xml(topic), encoding="utf-8")

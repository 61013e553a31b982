"""Reads the project's model-labelled topics, and writes them as topic.xml.

    python -m training.topics LABELS.jsonl FOLDER [DATA]

A line is a topic. Its sentences are numbered from 1 through all its documents, and a hypothesis lists, for
each labelling pass, those that are `entailing` and `contradicting`. A document that is not ours is not
stored: it is a Wikinews `url` with `offsets`, or the first `count` sentences of a `gum` file, found in DATA.
"""

import json
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from discourse_tui.engine.core.topic import Document, Hypothesis, Sentence, Topic
from discourse_tui.engine.formats import clean, topic_xml

DATA = Path(__file__).with_name("data")


class Labelled(NamedTuple):
    topic: Topic
    """A pair has a label when every pass gave it."""
    record: dict[str, Any]


def labelled(path: Path, data: Path | None = None) -> Iterator[Labelled]:
    for record in records(path):
        documents = tuple(
            _document(f"d{number}", *_text(stored, data))
            for number, stored in enumerate(record["documents"], 1)
        )
        keys = [place.key for place in Topic("", documents).places]

        def agreed(passes: list[list[int]], keys: list[tuple[str, str]] = keys) -> frozenset[tuple[str, str]]:
            return frozenset(keys[number - 1] for number in set(passes[0]).intersection(*passes))

        hypotheses = tuple(
            Hypothesis(
                str(number),
                clean(one["text"]),
                agreed(one["entailing"]),
                judged=True,
                contradicting=agreed(one.get("contradicting", [[]])),
            )
            for number, one in enumerate(record["hypotheses"], 1)
        )
        yield Labelled(Topic(record["id"], documents, hypotheses), record)


def records(path: Path) -> list[Any]:
    with path.open(encoding="utf-8") as file:
        return list(map(json.loads, file))


def _text(stored: dict[str, Any], data: Path | None) -> tuple[str | None, list[str]]:
    if "sentences" in stored:
        return stored["headline"], stored["sentences"]
    if data is None:
        sys.exit("these labels are about Wikinews or GUM texts: name the DATA folder that holds them")
    if "gum" in stored:
        conllu = (data / f"coref/gum/{stored['gum']}.conllu").read_text(encoding="utf-8")
        return None, re.findall(r"^# text = (.*)", conllu, re.MULTILINE)[: stored["count"]]
    article = _articles(data)[stored["url"]]
    sentences = [article["text"][start:end] for start, end in stored["offsets"]]
    return article["title"] if stored["titled"] else None, sentences


@cache
def _articles(data: Path) -> dict[str, dict[str, str]]:
    return {article["url"]: article for article in records(data / "wikinews/pool.jsonl")}


def _document(doc_id: str, headline: str | None, texts: list[str]) -> Document:
    sentences = tuple(Sentence(clean(text), str(number)) for number, text in enumerate(texts))
    return Document(doc_id, sentences, Sentence(clean(headline)) if headline else None)


if __name__ == "__main__":
    labels, folder, *data = map(Path, sys.argv[1:])
    folder.mkdir(parents=True, exist_ok=True)
    for topic, _ in labelled(labels, *data):
        (folder / f"{topic.t_id}.xml").write_text(topic_xml(topic), encoding="utf-8")

"""Fits the weights by which the shortlist tells a promising pair.

    python -m training.train_promise DATA

They are a logistic regression's, for "entails or contradicts", on a part of the adapters' topics.
"""

import json
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np

from discourse_tui.engine import Settings
from discourse_tui.engine.entailment import shortlist
from discourse_tui.engine.evidence.coverage import Coverage
from discourse_tui.engine.pipeline.topic_cache import TopicCache
from discourse_tui.models import classifiers
from training.topics import DATA, labelled

SETTINGS = [Settings().off(*names) for names in ((), ("embeddings",), ("global",), ("embeddings", "global"))]


def main(data: Path) -> None:
    news = [
        replace(one.topic, hypotheses=one.topic.hypotheses[::2])
        for one in labelled(DATA / "wikinews.jsonl", data)
    ]
    written = [one.topic for one in labelled(DATA / "written.jsonl")]
    clues, labels = defaultdict(list), []
    for topic in news[::3] + written[::5]:
        table = TopicCache(topic.documents).table(topic, topic.hypotheses, Settings())
        labels.append(((table.entailing == 1) | (table.contradicting == 1))[table.paired])
        for settings in SETTINGS:
            found = shortlist.clues(Coverage(table.evidence, settings))
            clues[shortlist.weights_name(settings), tuple(found)].append(
                np.array([*found.values()]).T[table.paired]
            )
    marked, weights = np.concatenate(labels), {}
    for (name, names), rows in clues.items():
        fitted = classifiers.logistic(
            classifiers.Examples(np.concatenate(rows), marked, np.ones(len(marked)))
        )
        weights[name] = dict(zip(names, fitted.weights.round(2).tolist(), strict=True))
        weights[name]["constant"] = round(float(fitted.log_odds(np.zeros(len(names)))), 2)
    shortlist.WEIGHTS.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

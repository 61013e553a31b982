"""Writes what the adapter learns from: the questions that the system asks on the adapter's topics.

    python -m training.examples POOL.jsonl > EXAMPLES.jsonl

A line is a premise, a hypothesis and a label: 1 or 0, or a half where the two passes disagreed.
"""

import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path

from discourse_tui.engine.rewrite import Reading
from discourse_tui.engine.scoring import pairs, shortlist
from discourse_tui.engine.scoring.coverage import Coverage
from discourse_tui.engine.settings import Settings
from discourse_tui.engine.study import Study
from training.topics import Labelled, labelled

Example = tuple[str, str, float]

# Most candidates below the first few are easy to reject, so a sample of them is enough.
ALL_KEPT, SAMPLED, SHARE = 5, 18, 0.2
DEEPEST_POSITIVE = 30
WITHOUT_BACKGROUND = 0.4


def examples(labels: Labelled, rng: random.Random) -> Iterator[Example]:
    topic, settings = labels.topic, Settings()
    study = Study(topic.documents)
    for hypothesis, disputed in zip(topic.hypotheses, labels.disputed, strict=True):
        table = pairs.table(study, topic, [hypothesis], settings)
        ranks = shortlist.rank(table, Coverage(table.evidence, settings))
        for place, line in zip(topic.places, pairs.counted_lines(topic).tolist(), strict=True):
            label = 1.0 if place.key in hypothesis.entailing else 0.5 if place.key in disputed else 0.0
            sampled = ranks[line] < SAMPLED and rng.random() < SHARE
            if sampled or ranks[line] < (DEEPEST_POSITIVE if label else ALL_KEPT):
                resolved = study.reading(hypothesis.text, line, settings)
                yield *resolved.questions[1], label
                if rng.random() < WITHOUT_BACKGROUND:
                    yield alone(resolved, label)
                if label and rng.random() < WITHOUT_BACKGROUND:
                    yield alone(study.reading(hypothesis.text, line, settings.off("rewrite")), label)


def alone(reading: Reading, label: float) -> Example:
    """The judges knew the document. Shown none of it, the model should not guess who "she" is."""
    return *reading.questions[0], 0.0 if reading.unnamed else label


if __name__ == "__main__":
    rng = random.Random(0)
    for labels in labelled(Path(sys.argv[1])):
        for example in examples(labels, rng) if labels.use == "adapter" else ():
            print(json.dumps(example))

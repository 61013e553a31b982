"""What the savings in NLI work cost in accuracy: `python -m benchmarks.shortcuts DATA`.

Each system is trained and cross-validated under its own way of reading. DATA holds wikinews.
"""

import math
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from benchmarks.accuracy import reading_with, table
from discourse_tui.engine import Result, Settings, System, Topic, load, train
from discourse_tui.engine.entailment import shortlist
from discourse_tui.engine.pipeline import pairs, training
from discourse_tui.models import nli
from training.topics import labelled

DEPTH = 30


@contextmanager
def no_shortcuts() -> Iterator[None]:
    """Float32, both questions on every pair that is read, and at least `DEPTH` pairs for each hypothesis."""
    with (
        reading_with(nli.Reader(nli.ADAPTER, quantised=False)),
        mock.patch.object(pairs, "_SURE", math.inf),
        mock.patch.object(shortlist, "_FIRST", DEPTH),
    ):
        yield


def cross_validated(topics: list[Topic]) -> list[Result]:
    # A table that serves only the default setting takes a small part of the time.
    with mock.patch.object(training, "_shortlisting_settings", lambda: [Settings()]):
        return System(train(topics)).score_all(topics)


def main(data: Path) -> None:
    dev = load(data / "wikinews/dev")
    topics = dev + [one.topic for one in labelled(data / "wikinews/pool.jsonl") if one.use == "table"]
    fast = cross_validated(topics)
    with no_shortcuts():
        slow = cross_validated(topics)
    for title, count in (("wikinews/dev", len(dev)), ("All the training topics", len(topics))):
        table(title, iter([("default", fast[:count]), ("no shortcuts", slow[:count])]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

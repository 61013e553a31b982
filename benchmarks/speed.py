"""The manual's table of speeds, on the tiny sample, the main one, and a topic ten times its size.

    python -m benchmarks.speed POOL.jsonl PEER_PYTHON

PEER_PYTHON is an interpreter that has the `peer` extra. Keep PyTorch out of this one: spaCy would import it.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from unittest import mock

from benchmarks import interaction, peers, processes
from benchmarks.processes import COMMAND, SAMPLES
from discourse_tui.engine import Settings, System, Topic, load
from discourse_tui.engine.core.topic import Hypothesis, Sentence
from discourse_tui.engine.evaluation.experiments import EXPERIMENTS
from discourse_tui.engine.formats import topic_xml

_API = "import sys; from discourse_tui.engine import System, load; System().score(load(sys.argv[1])[0])"


def tenfold(pool: Path, sample: Topic) -> Topic:
    """Headlines are its hypotheses, each taken to be entailed by its first sentence: enough to time F1."""
    (everything,) = load(pool)
    usable = [document for document in everything.documents if document.headline and document.sentences]
    totals = accumulate(len(document.sentences) for document in usable)
    documents = usable[: sum(total < 10 * len(sample.places) for total in totals) + 1]
    hypotheses = tuple(
        Hypothesis(str(number), document.lines[0].text, frozenset({(document.doc_id, "0")}), judged=True)
        for number, document in enumerate(documents[::9][: len(sample.hypotheses)], 1)
    )
    return Topic("tenfold", tuple(documents), hypotheses)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def batch(path: Path, python: Path | None) -> dict[str, str]:
    (topic,) = load(path)
    cold = processes.cold(path, times=3 if python else 1)
    found = {"cold `search`, whole process": f"{cold.seconds:.1f} s, {cold.gigabytes:.2f} GB"}
    found["cold, through the API"] = f"{processes.run([sys.executable, '-c', _API, path]).seconds:.1f} s"
    if python:
        peer = seconds(lambda: peers.run(python, [peers.by_sentence(topic)]))
        found["cold, against the strong peer"] = f"{peer / cold.seconds:.1f}×"
    with tempfile.TemporaryDirectory() as cache, mock.patch.dict(os.environ, DISCOURSE_TUI_CACHE=cache):
        for arguments in (["evaluate"], ["ablate"], ["sweep", "oracle"]):
            processes.run([COMMAND, *arguments, path], cache)
            warm = processes.median([COMMAND, *arguments, path], 3, cache)
            found[f"warm `{' '.join(arguments)}`, whole process"] = f"{warm.seconds:.2f} s"
        for name in ("ablation", "oracle"):
            taken = seconds(lambda name=name: EXPERIMENTS[name].attempt(System(), [topic], Settings()))
            found[f"warm {name}, through the API"] = f"{taken:.2f} s"
        first, *rest = topic.documents
        edited = replace(first, sentences=(*first.sentences, Sentence("Nobody was hurt.", "added")))
        Path(cache, "edited.xml").write_text(topic_xml(replace(topic, documents=(edited, *rest))), "utf-8")
        again = processes.run([COMMAND, "search", Path(cache, "edited.xml")], cache)
        found["`search` after editing one document"] = f"{again.seconds:.1f} s"
    return found


def main(pool: Path, python: Path) -> None:
    bare = processes.median([sys.executable, "-c", "import rich.console"], 15).seconds
    for flag in ("--help", "--version"):
        print(f"`{flag}`: {processes.median([COMMAND, flag], 15).seconds / bare:.1f}× importing Rich")
    with tempfile.TemporaryDirectory() as folder:
        sample, large = SAMPLES / "topic.xml", Path(folder, "tenfold.xml")
        large.write_text(topic_xml(tenfold(pool, load(sample)[0])), "utf-8")
        columns = {}
        for path in (SAMPLES / "tiny.xml", sample, large):
            keys = {row.what: f"{row.value:.1f} {row.unit}" for row in interaction.measure([path])}
            columns[path.stem] = keys | batch(path, None if path == large else python)
            print(path.stem, columns[path.stem], file=sys.stderr)
    print(f"\n| What | {' | '.join(columns)} |\n| --- |{' --: |' * len(columns)}")
    for what in columns["topic"]:
        print(f"| {what} | {' | '.join(column.get(what, '') for column in columns.values())} |")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:3]))

"""Every accuracy figure of the manual, beside the peers, and the cold analysis against `transformers`.

    python -m benchmarks.accuracy DATA PEER_PYTHON

DATA holds wikinews/dev, spark/dev and gum. PEER_PYTHON is an interpreter that has the `peer` extra.
"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from benchmarks import peers, processes
from discourse_tui.engine import (
    COMPONENTS,
    PRESETS,
    Result,
    Settings,
    System,
    Topic,
    configure,
    evaluate,
    load,
    train,
)
from discourse_tui.engine.core.components import DISCOURSE
from discourse_tui.models import nli
from training import train_resolver

NO_DISCOURSE = Settings().off(*DISCOURSE)


def table(title: str, rows: Iterator[tuple[str, Sequence[Result]]]) -> None:
    print(f"\n| {title} | P | R | F1 | AP |\n| --- | --: | --: | --: | --: |")
    for name, results in rows:
        if found := evaluate(results):
            figures = (f"{figure:.1f}" for figure in (*found.micro, found.average_precision))
            print(f"| {name} | {' | '.join(figures)} |", flush=True)


@contextmanager
def reading_with(reader: nli.Reader) -> Iterator[None]:
    with mock.patch.object(nli, "default_reader", lambda: reader):
        yield


def against_peers(
    system: System, topics: list[Topic], python: Path | None
) -> Iterator[tuple[str, Sequence[Result]]]:
    yield "BM25, top k", peers.bm25(system, topics)
    yield "MiniLM cosine", peers.cosine(topics)
    if python:
        yield "NLI on every pair", peers.transformers(python, topics)
    yield "default", system.score_all(topics)


def variants(system: System, topics: list[Topic]) -> Iterator[tuple[str, Sequence[Result]]]:
    yield "all discourse off", system.score_all(topics, NO_DISCOURSE)
    yield "`gold-refs` (upper bound)", system.score_all(topics, Settings().on("gold-refs"))
    with reading_with(nli.Reader(nli.ADAPTER, quantised=False)):
        yield "NLI in float32", System().score_all(topics)
    with reading_with(nli.Reader()):
        plain = System(train(topics))
        yield "no adapter", plain.score_all(topics)
        yield "no adapter, all discourse off", plain.score_all(topics, NO_DISCOURSE)


def ablation(system: System, topics: list[Topic], start: Settings) -> Iterator[tuple[str, Sequence[Result]]]:
    return ((f"`{name}`", system.score_all(topics, start.off(name))) for name in COMPONENTS if name in start)


def main(data: Path, python: Path) -> None:
    system, dev = System(), load(data / "wikinews/dev")
    sample = processes.SAMPLES / "topic.xml"
    system.score(load(sample)[0])
    ours, theirs = processes.cold(sample), peers.run_transformers(python, peers.all_pairs(load(sample)[0]))
    ratio = theirs.whole_process / ours.seconds
    print(f"Cold analysis: {ratio:.1f}× the peer's speed, in {ours.gigabytes:.2f} GB")

    articles = train_resolver.read(data / "gum")
    links = train_resolver.score(articles, train_resolver.held_out(articles), augmented=True)
    print(f"Link F1 on GUM, cross-validated by article: {links.f1:.1f}")

    table("wikinews/dev", against_peers(system, dev, python))
    table("Preset", ((f"`{name}`", system.score_all(dev, preset)) for name, preset in PRESETS.items()))
    table("`best` without", ablation(system, dev, Settings()))
    table("`no-loc` without", ablation(system, dev, PRESETS["no-loc"]))
    told = (
        (f"p = {p}", system.score_all(dev, configure("discourse", oracle=p))) for p in (0.5, 0.9, 0.95, 1.0)
    )
    table("`discourse` with the oracle", told)
    table("Variant of the default", variants(system, dev))
    table("spark/dev", against_peers(system, load(data / "spark/dev"), None))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:3]))

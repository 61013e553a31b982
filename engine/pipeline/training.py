"""Builds a model from labelled topics, and rebuilds it when a release changes the features."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress, product
from pathlib import Path
from typing import Any

import joblib
import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.classify.fits import Fits, fit_name
from discourse_tui.engine.classify.training_table import (
    SHIPPED,
    TrainingTable,
    features_stamp,
    fingerprints,
    pack,
)
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.entailment import reader, shortlist
from discourse_tui.engine.entailment.table import Answer
from discourse_tui.engine.evidence.coverage import Coverage
from discourse_tui.engine.formats import load
from discourse_tui.engine.pipeline import pairs
from discourse_tui.engine.pipeline.topic_cache import TopicCache
from discourse_tui.models import cache
from discourse_tui.models.progress import Progress, silent
from discourse_tui.models.runtime import one_blas_thread

FEWEST_TOPICS = 2


def train(
    topics: Sequence[Topic], path: Path | None = None, *, jobs: int = 1, progress: Progress = silent
) -> TrainingTable:
    """Save the model's `content` at `path`, relative to which it records where its topics are."""
    topics = [replace(t, hypotheses=tuple(h for h in t.hypotheses if h.judged)) for t in topics if t.judged]
    useful = [topic for topic in topics if any(hypothesis.entailing for hypothesis in topic.hypotheses)]
    if topics and not useful:
        raise InputError('no pair is judged to entail; training needs some with evaluation="YES"')
    if len(useful) < FEWEST_TOPICS:
        raise InputError(
            f"training needs at least {FEWEST_TOPICS} topics with entailing pairs, so that each can be "
            f"scored by a model that never saw it; found {len(useful)}"
        )
    topics = [topic for topic in topics if topic.places]
    parts: list[dict[str, NDArray[Any]]] = []
    progress("building the training table", 0, len(topics))
    for part in joblib.Parallel(jobs, return_as="generator")(map(joblib.delayed(tabulate), topics)):
        parts.append(part)
        progress("building the training table", len(parts), len(topics))
    axes = {"cover": -1, "answers": 1}
    arrays = {
        name: np.concatenate([part[name] for part in parts], axis=axes.get(name, 0)) for name in parts[0]
    }
    described = [
        {
            "id": topic.t_id,
            "rows": len(part["paired"]),
            "documents": [fingerprints(document) for document in topic.documents],
            "sources": _sources(topic, path),
        }
        for topic, part in zip(topics, parts, strict=True)
    ]
    header = {"features": features_stamp(), "topics": described}
    default = Fits(TrainingTable(pack(header | {"fits": {}}, arrays), path)).get(Settings(), without=())
    return TrainingTable(pack(header | {"fits": {fit_name(Settings(), ()): default.as_json()}}, arrays), path)


def tabulate(topic: Topic) -> dict[str, NDArray[Any]]:
    """One topic's part of the table, with the answers for every pair that some setting reads."""
    with one_blas_thread():
        table = pairs.table(TopicCache(topic.documents), topic, topic.hypotheses, Settings())
    answers = np.full((1 << len(reader.OWNERS), len(table.paired), len(Answer)), np.nan, dtype=np.float16)

    def ask(rows: NDArray[np.intp], settings: Settings) -> NDArray[np.float16]:
        known = answers[reader.variant(settings)]
        new = rows[np.isnan(known[rows, Answer.SAID])]
        known[new] = table.ask(new, settings)
        return np.asarray(known[rows])

    for settings in _shortlisting_settings():
        ranks = shortlist.rank(table, Coverage(table.evidence, settings))
        shortlist.answers(replace(table, ask=ask), ranks, settings)
    columns = {"paired": table.paired, "labels": table.labels, "bm25": table.bm25(), "answers": answers}
    return table.evidence.arrays() | columns


def current(model: TrainingTable, progress: Progress = silent) -> TrainingTable:
    """The model itself, or if this release computes other features, the same topics' new table."""
    # The shipped model is rebuilt with each release, and a test holds it to that.
    if model.path == SHIPPED or model.stamp == features_stamp():
        return model

    def rebuild() -> bytes:
        return train(
            [_find(topic, model.path) for topic in model.topics], model.path, progress=progress
        ).content

    return TrainingTable(cache.remember("model", (model.name, features_stamp()), rebuild), model.path)


def _shortlisting_settings() -> Iterator[Settings]:
    """A setting for each shortlist and reading. With `nli` and `title` off, a setting reads a part of its."""
    switches = sorted({*shortlist.DEPENDS_ON, *reader.OWNERS, "rewrite"})
    for chosen in product((True, False), repeat=len(switches)):
        yield Settings(components=frozenset({"nli", "meta", "title", *compress(switches, chosen)}))


def _sources(topic: Topic, model: Path | None) -> list[str]:
    """Relative, for a model that moves with its topics, and absolute, for one that moves alone."""
    if topic.source is None:
        return []
    source = topic.source.resolve()
    if model is None or model.resolve().anchor != source.anchor:
        return [str(source)]
    relative = Path(os.path.relpath(source, model.resolve().parent)).as_posix()
    return [relative] if model.resolve() == SHIPPED.resolve() else [relative, str(source)]


def _find(trained: dict[str, Any], model: Path | None) -> Topic:
    folder = model.resolve().parent if model else Path()
    for source in filter(Path.exists, (folder / source for source in trained["sources"])):
        for topic in load(source):
            if [fingerprints(document) for document in topic.documents] == trained["documents"]:
                return topic
    where = f"at {trained['sources'][-1]}" if trained["sources"] else "in a file"
    raise InputError(
        f"this release must rebuild the model, but its topic {trained['id']} is no longer {where} as it was; "
        "put it back, or run `discourse-tui train` again",
        model,
    )

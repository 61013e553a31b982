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
from discourse_tui.engine.core.interfaces import NliModel, NliSource
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.entailment import shortlist
from discourse_tui.engine.entailment.answers import WORDING, Recorder
from discourse_tui.engine.evidence.coverage import Coverage
from discourse_tui.engine.formats import load
from discourse_tui.engine.pipeline.topic_cache import TopicCache
from discourse_tui.models import cache
from discourse_tui.models.nli.naming import open_model
from discourse_tui.models.nli.shipped import QUICK
from discourse_tui.models.progress import Progress, silent
from discourse_tui.models.runtime import one_blas_thread

FEWEST_TOPICS = 2


def train(
    topics: Sequence[Topic],
    path: Path | None = None,
    *,
    nli: NliSource | None = None,
    jobs: int = 1,
    progress: Progress = silent,
) -> TrainingTable:
    """A model that serves every setting. Its `content` is the file.

    Args:
        topics: Two or more with entailing pairs, on different documents.
        path: Where the file will be saved. The model records where its topics are, relative to that.
        nli: An NLI model to fit the system around, as `System` takes it. By default, the built-in ones.
        jobs: How many processes share the topics.
        progress: As for `System`.
    """
    own = None if nli is None else open_model(nli)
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
    for part in joblib.Parallel(jobs, return_as="generator")(
        joblib.delayed(tabulate)(topic, own) for topic in topics
    ):
        parts.append(part)
        progress("building the training table", len(parts), len(topics))
    axes = {"cover": -1, "first": 1, "second": 1}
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
    header = {
        "features": features_stamp(),
        "topics": described,
        "nli": own and {"name": own.name, "kind": own.kind},
    }
    settings = Settings().off("confirm") if own else Settings()
    default = Fits(TrainingTable(pack(header | {"fits": {}}, arrays), path)).get(settings, without=())
    return TrainingTable(pack(header | {"fits": {fit_name(settings, ()): default.as_json()}}, arrays), path)


def tabulate(topic: Topic, nli: NliModel | None = None) -> dict[str, NDArray[Any]]:
    """One topic's part of the table, with the answers for every pair that some setting reads."""
    cached = TopicCache(topic.documents)
    with one_blas_thread():
        table = cached.table(topic, topic.hypotheses, Settings().on("retrieval"))
    recorder = Recorder(cached.reader(topic.hypotheses, nli or QUICK), len(table.paired))
    for finding in _subsets(shortlist.DEPENDS_ON):
        promise = shortlist.promise(Coverage(table.evidence, Settings(components=finding)))
        for wording in _subsets([name for name in WORDING if name not in shortlist.DEPENDS_ON]):
            # With any of these three off, a setting reads a part of what it does with them.
            settings = Settings(components=finding | wording | {"nli", "meta", "title"})
            answers = shortlist.read(table, promise, recorder, settings)
            if nli is None:
                shortlist.confirm(table, answers, recorder, settings)
    columns = {name: value for name, value in vars(table).items() if name != "evidence"}
    return table.evidence.arrays() | columns | vars(recorder.stored)


def require_nli(model: TrainingTable, nli: NliModel | None) -> None:
    """Raises `InputError` unless this is the NLI model that `model` was fitted around."""
    if (model.nli and model.nli["kind"]) == (nli and nli.kind):
        return
    if model.nli is None:
        message = "it was trained with the built-in NLI models; leave --nli out, or run `train --nli`"
    elif nli and nli.name == model.nli["name"]:
        message = f"{nli.name} has changed since this was trained with it; run `train --nli` again"
    else:
        message = f"it was trained with the NLI model {model.nli['name']}; name that one with --nli"
    raise InputError(message, model.path)


def current(model: TrainingTable, nli: NliModel | None, progress: Progress = silent) -> TrainingTable:
    """The model itself, or if this release computes other features, the same topics' new table."""
    # The shipped model is rebuilt with each release, and a test holds it to that.
    if model.path == SHIPPED or model.stamp == features_stamp():
        return model

    def rebuild() -> bytes:
        return train(
            [_find(topic, model.path) for topic in model.topics], model.path, nli=nli, progress=progress
        ).content

    return TrainingTable(cache.remember("model", (model.name, features_stamp()), rebuild), model.path)


def _subsets(names: Sequence[str]) -> Iterator[frozenset[str]]:
    return (frozenset(compress(names, chosen)) for chosen in product((True, False), repeat=len(names)))


def _sources(topic: Topic, model: Path | None) -> list[str]:
    """Relative, for a model that moves with its topics, and absolute, for one that moves alone."""
    if topic.source is None:
        return []
    source = topic.source.resolve()
    if model is None or model.resolve().anchor != source.anchor:
        return [_without_home(source)]
    relative = Path(os.path.relpath(source, model.resolve().parent)).as_posix()
    return [relative] if model.resolve() == SHIPPED.resolve() else [relative, _without_home(source)]


def _without_home(path: Path) -> str:
    """A model may be passed on, and a home folder's name is its owner's."""
    return f"~/{path.relative_to(Path.home()).as_posix()}" if path.is_relative_to(Path.home()) else str(path)


def _find(trained: dict[str, Any], model: Path | None) -> Topic:
    folder = model.resolve().parent if model else Path()
    for source in filter(Path.exists, (folder / Path(source).expanduser() for source in trained["sources"])):
        for topic in load(source):
            if [fingerprints(document) for document in topic.documents] == trained["documents"]:
                return topic
    where = f"at {trained['sources'][-1]}" if trained["sources"] else "in a file"
    raise InputError(
        f"this release must rebuild the model, but its topic {trained['id']} is no longer {where} as it was; "
        "put it back, or run `discourse-tui train` again",
        model,
    )

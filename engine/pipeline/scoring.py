"""A pair's way from text to score."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from discourse_tui.engine.classify import deciding
from discourse_tui.engine.classify.features import FeatureMatrix, describe
from discourse_tui.engine.classify.fitting import Fit
from discourse_tui.engine.core.interfaces import NliModel
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Hypothesis, Topic
from discourse_tui.engine.entailment.asking import ask
from discourse_tui.engine.pipeline.topic_cache import TopicCache


class Scored(NamedTuple):
    """Rows run by hypothesis, and then by line."""

    decision: deciding.Decision
    features: FeatureMatrix | None = None
    """None where no classifier decided."""


def score_pairs(
    topic: Topic,
    hypotheses: Sequence[Hypothesis],
    settings: Settings,
    cached: TopicCache,
    nli: NliModel,
    fit: Fit | None,
) -> Scored:
    """With no `fit`, BM25 or the NLI model decides alone."""
    # Discourse and evidence: each document is parsed and resolved, and each hypothesis word looked for.
    table = cached.table(topic, hypotheses, settings)
    if settings.decider == "bm25":
        return Scored(deciding.by_bm25(table, settings))

    # Entailment: the reader words a pair (edits, omissions, background) and asks the NLI models.
    reader = cached.reader(hypotheses, nli)
    if fit is None:
        retrieved = table.retrieved(settings)
        readings = [reader.resolved(row, settings) for row in np.flatnonzero(retrieved).tolist()]
        return Scored(deciding.by_nli_alone(ask(nli, readings, cached.progress), retrieved))

    # Classification: promising pairs are read, and their answers join the evidence as features.
    features = describe(table, reader, settings)
    return Scored(deciding.by_classifier(features, fit, settings), features)

"""The second phase's features, from the first phase's scores (Mirkin et al., Algorithm 1)."""

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.classify import locality, oracle
from discourse_tui.engine.classify.cheap import Feature, Features
from discourse_tui.engine.classify.features import FeatureMatrix, Matrix
from discourse_tui.engine.core.explanation import BASE_CLASSIFIERS
from discourse_tui.engine.core.settings import Settings
from discourse_tui.models.classifiers import Floats, probability

_HOPELESS = -8.0


def meta_features(
    features: FeatureMatrix, base: Floats, threshold: float, settings: Settings, run: int
) -> Matrix:
    """`base` holds log-odds by row and classifier, and `threshold` is the designated classifier's."""
    evidence = features.table.evidence
    scores = probability(base)
    columns: Features = {Feature(name, "meta"): scores[:, i] for i, name in enumerate(BASE_CLASSIFIERS)}
    # A sentence that retrieval cut is not classified, so it lends its neighbours nothing.
    designated = scores[:, 0] * (features.retrieved | ~features.table.paired)
    entails = designated >= threshold

    if "topic-wide" in settings:
        # Hypotheses differ in how well any sentence can match them, so a score is set against its rivals'.
        rivals = features.retrieved
        lead = base[:, 0] - evidence.best(np.where(rivals, base[:, 0], _HOPELESS))
        rank = evidence.ranks(base[:, 0].round(6), rivals)
        columns[Feature("against the best sentence", "topic-wide")] = np.clip(lead, _HOPELESS, 0)
        columns[Feature("rank in the topic", "topic-wide")] = -np.log1p(rank)

    def in_document(position: int) -> NDArray[np.bool_]:
        return np.isin(evidence.passage, evidence.passage[entails & (evidence.position == position)])

    if "title" in settings:
        columns[Feature("the title entails", "title")] = in_document(-1) * 1.0
        columns[Feature("the first sentence entails", "title")] = in_document(0) * 1.0
    if "locality" in settings:
        body = evidence.position >= 0
        # A headline is a document of its own: it has no neighbours and is nobody's.
        documents = np.cumsum(evidence.opens_document | (evidence.position == 0), dtype=np.int64)
        if settings.oracle is None:
            distance = locality.second_closest(entails, documents)
            columns[Feature("second-closest entailing sentence", "locality")] = -np.log(distance)
            columns[Feature("smoothed entailment", "locality")] = locality.smoothed(designated, documents)
        else:
            told = oracle.told(features.table, entails, settings.oracle, run)
            neighbours = locality.smoothed(told, documents, itself=False)
            # A sentence with no neighbours gets what ones that do not entail would give on average.
            alone = locality.smoothed(body, documents, itself=False) == 0
            columns[Feature("neighbours, by the oracle", "locality")] = neighbours + alone * (
                1 - settings.oracle
            )
        first = (evidence.position == 0) & in_document(-1)
        columns[Feature("first sentence under an entailing title", "locality")] = first * 1.0
    return Matrix.of(columns)

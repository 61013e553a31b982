"""Which pairs are worth reading: a hypothesis's most promising, and more while they keep entailing."""

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.entailment.table import Answer, Table
from discourse_tui.engine.evidence.columns import Fact, Role
from discourse_tui.engine.evidence.coverage import Column, Coverage

DEPENDS_ON = ("wordnet", "embeddings", "coref", "augmented-coref", "bridging", "global")
"""The components that can change which pairs are promising."""

_FIRST, _STEP, _PATIENCE, _DEEPEST = 14, 4, 10, 200


def rank(table: Table, coverage: Coverage) -> NDArray[np.int64]:
    return table.evidence.ranks(_promise(coverage), table.paired)


def _promise(coverage: Coverage) -> Column:
    """Fixed for every model, so that a training table can cover all that any setting reads.

    The weights are a logistic regression's, ranking entailing over other sentences of the adapter's topics.
    """
    evidence, share, documents = coverage.evidence, coverage.share, "global" in coverage.settings
    score = 2.5 * coverage.in_context + 1.9 * share(coverage.own, Role.PREDICATE)
    score += 1.3 * share(coverage.own, Role.COMMENT)
    score += 1.5 * share(coverage.cover("sentence", "chain", soft=True), Role.EDGE)
    if "embeddings" in coverage.settings:
        # Without the document, only the sentence's vector tells which story it is from.
        score += (2.1 if documents else 8.5) * evidence.facts[:, Fact.SIMILARITY]
    if documents:
        anywhere = coverage.cover("document")
        score += share(coverage.own, by_rarity=True) + 2.6 * evidence.best(
            coverage.in_context, in_document=True
        )
        score += 3.1 * share(anywhere) + 3.3 * share(anywhere, Role.NAME)
    return score


def answers(table: Table, ranks: NDArray[np.int64], settings: Settings) -> NDArray[np.float16]:
    """By row and `Answer`; NaN where a row is not read."""
    evidence = table.evidence
    found = np.full((len(table.paired), len(Answer)), np.nan, dtype=np.float16)
    # A headline takes no sentence's place, and is read only for the features that ask whether it entails.
    readable = table.paired | ((evidence.position < 0) & ("title" in settings or "locality" in settings))
    going = np.ones(evidence.hypothesis[-1] + 1, dtype=np.bool_)
    done, depth = 0, _FIRST
    while done < _DEEPEST and going.any():
        rows = np.flatnonzero(readable & going[evidence.hypothesis] & (ranks >= done) & (ranks < depth))
        found[rows] = table.ask(rows, settings)
        if "nli" not in settings:
            break
        recent = np.flatnonzero(table.paired & (ranks >= depth - _PATIENCE) & (ranks < depth))
        entailing = recent[found[recent, Answer.WHOLE] > 0]
        going &= np.bincount(evidence.hypothesis[entailing], minlength=len(going)) > 0
        done, depth = depth, depth + _STEP
    return found

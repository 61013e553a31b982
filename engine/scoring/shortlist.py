"""Which pairs are worth reading: a hypothesis's most promising, and more while they keep entailing."""

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.scoring.coverage import Column, Coverage
from discourse_tui.engine.scoring.evidence import Fact, Role
from discourse_tui.engine.scoring.table import Answer, Table

DEPENDS_ON = ("wordnet", "embeddings", "coref", "augmented-coref", "bridging", "global")
"""The components that can change which pairs are promising."""

_FIRST, _STEP, _PATIENCE, _DEEPEST = 12, 4, 6, 200


def promise(coverage: Coverage) -> Column:
    own = coverage.cover("sentence", soft=True)
    score = coverage.share(own) + 0.3 * coverage.share(own, Role.PREDICATE)
    if "embeddings" in coverage.settings:
        score += coverage.evidence.facts[:, Fact.SIMILARITY]
    return score


def answers(table: Table, coverage: Coverage) -> NDArray[np.float16]:
    """By row and `Answer`; NaN where a row is not read."""
    evidence, settings = table.evidence, coverage.settings
    found = np.full((len(table.paired), len(Answer)), np.nan, dtype=np.float16)
    ranks = evidence.ranks(promise(coverage), table.paired)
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
        entailing = recent[found[recent, Answer.ASSERTED :].sum(axis=1) > 0]
        going &= np.bincount(evidence.hypothesis[entailing], minlength=len(going)) > 0
        done, depth = depth, depth + _STEP
    return found

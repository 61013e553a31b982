import numpy as np
import pytest

from discourse_tui.engine import Result
from discourse_tui.engine.core.topic import Document, Hypothesis, Sentence, Topic


@pytest.fixture(scope="session")
def scored():
    """Makes a result from labels and scores, a row to a hypothesis, with the threshold at a half."""

    def make(gold, scores):
        sentences = tuple(Sentence(f"Sentence {i}.", str(i)) for i in range(len(gold[0])))
        hypotheses = tuple(
            Hypothesis(str(n), f"Claim {n}.", frozenset(("d", str(i)) for i in np.flatnonzero(row)), True)
            for n, row in enumerate(gold)
        )
        runs = np.array([scores], dtype=np.float32)
        topic = Topic("t", (Document("d", sentences),), hypotheses)
        return Result(topic, None, runs, np.ones(runs.shape[1:], dtype=bool), 0.5)

    return make

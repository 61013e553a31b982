"""Which pairs are worth reading, and which worth reading again. Each document is taken on its own."""

import json
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.entailment.answers import FIRST, SECOND, Answer, Answers, Reader
from discourse_tui.engine.evidence.columns import Fact, Role
from discourse_tui.engine.evidence.coverage import Column, Coverage
from discourse_tui.engine.evidence.table import Table

DEPENDS_ON = ("wordnet", "embeddings", "coref", "augmented-coref", "bridging", "global")
"""The components that can change which pairs are promising."""
WEIGHTS = Path(__file__).parent / "data" / "promise.json"

# Promise is the log-odds that a pair entails or contradicts, by its evidence alone.
_WORTH_READING = -2.8
_WORTH_IF_BEST = -4.5
# In a document that is plainly about the hypothesis, a few more are read, to find what shares few words.
_ON_THE_SUBJECT, _FEW_MORE, _WORTH_A_LOOK = -2.0, 6, -6.0
_PATIENCE = 3
_NOT_RULED_OUT = -3.0


def clues(coverage: Coverage) -> dict[str, Column]:
    evidence, share = coverage.evidence, coverage.share
    own, referred = share(coverage.own), share(coverage.referred)
    found = {
        "constant": np.ones(len(own)),
        "words": own,
        "words by reference": referred,
        "predicate": share(coverage.own, Role.PREDICATE),
        "all but the subject": share(coverage.own, Role.COMMENT),
        "edges": share(coverage.cover("sentence", "chain", soft=True), Role.EDGE),
    }
    if "embeddings" in coverage.settings:
        found["similarity"] = evidence.facts[:, Fact.SIMILARITY]
    if "global" in coverage.settings:
        document, rare = coverage.cover("document"), share(coverage.own, weights="rarity")
        found |= {
            "words with the lead": share(np.maximum(coverage.referred, coverage.cover("lead", soft=True))),
            "rare words": rare,
            "most rare words in one sentence": evidence.best(rare, in_document=True),
            "words in the document": share(document),
            "names in the document": share(document, Role.NAME),
        }
    return found


def weights_name(settings: Settings) -> str:
    """There is one set of weights for each set of clues."""
    return " ".join(["words", *(name for name in ("embeddings", "global") if name in settings)])


def promise(coverage: Coverage) -> Column:
    """The same for every model, so that a training table can cover all that any setting reads."""
    weights = _weights()[weights_name(coverage.settings)]
    return np.asarray(sum(weights[name] * column for name, column in clues(coverage).items())).round(4)


def read(table: Table, promising: Column, reader: Reader, settings: Settings) -> Answers:
    """Reads every promising pair, and in a document goes on for as long as the next best ones entail."""
    evidence = table.evidence
    answers = unread(table)
    # A headline is read only for the features that ask whether it entails.
    readable = table.paired | ((evidence.position < 0) & ("title" in settings or "locality" in settings))
    ranks = evidence.ranks(promising, table.paired, in_document=True)
    on_the_subject = evidence.best(promising, in_document=True) >= _ON_THE_SUBJECT
    least = np.select(
        [on_the_subject & (ranks < _FEW_MORE), ranks == 0], [_WORTH_A_LOOK, _WORTH_IF_BEST], _WORTH_READING
    )
    wanted: NDArray[np.bool_] = readable & (promising >= least)
    asked = np.zeros_like(wanted)
    while len(rows := np.flatnonzero(wanted & ~asked)):
        asked[rows] = True
        answers[rows, FIRST] = reader.read(rows, settings)
        if "nli" in settings:
            entails = table.paired & (answers[:, Answer.ENTAILS] > 0)
            deepest = evidence.best(np.where(entails, ranks, -np.inf), in_document=True)
            wanted = table.paired & (ranks <= deepest + _PATIENCE)
    return answers


def confirm(table: Table, answers: Answers, reader: Reader, settings: Settings) -> Answers:
    """Adds the stronger model's reading of each pair that the first did not rule out."""
    open_ = (answers[:, [Answer.ENTAILS, Answer.CONTRADICTS]] > _NOT_RULED_OUT).any(axis=1)
    rows, confirmed = np.flatnonzero(table.paired & open_), answers.copy()
    confirmed[rows, SECOND] = reader.confirm(rows, settings)
    return confirmed


def unread(table: Table) -> Answers:
    return np.full((len(table.paired), len(Answer)), np.nan, dtype=np.float16)


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(json.loads(WEIGHTS.read_bytes()))

"""Why a pair has its score, as plain values."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from discourse_tui.engine.core.reading import Reading, Span

BASE_CLASSIFIERS = ("SVM", "naive Bayes", "logistic regression")
"""The features of `meta` that are the first phase's scores. The first is the designated classifier."""

Source = Literal[
    "sentence", "wordnet", "soft", "chain", "bridge", "global", "previous", "document", "nothing"
]
"""`document` is a word that stands elsewhere in the document and that nothing brings to the sentence."""


class Word(NamedTuple):
    """A content word of the hypothesis, and what covered it."""

    text: str
    start: int
    """Its offset in the hypothesis."""
    kind: Literal["name", "number", "common"]
    predicate: bool
    source: Source
    by: str | None = None
    span: Span | None = None
    """The word that covered it, and where in the pair's document that is."""
    relation: str | None = None
    """WordNet's, where the two are not the same word."""
    strength: float = 0.0


class Question(NamedTuple):
    """Exactly what the NLI model read, and the probabilities that it answered."""

    premise: str
    hypothesis: str
    entailment: float
    neutral: float
    contradiction: float
    background: str = ""
    """What the premise has before the sentence."""


class Contribution(NamedTuple):
    feature: str
    component: str | None
    """None for a feature that is always on. `meta` features are the base classifiers' scores."""
    value: float
    amount: float
    """In log-odds, against the average training pair."""


@dataclass(frozen=True)
class Explanation:
    score: float
    entails: bool
    threshold: float
    words: tuple[Word, ...]
    reading: Reading
    """The resolved sentence; with no edits where `rewrite` is off."""
    cut: bool = False
    """By retrieval. The score is then 0, whatever the contributions say."""
    negation_clash: bool = False
    rank: int | None = None
    """Among the hypothesis's candidates by the cheap features, from 1."""
    read: bool = False
    """Whether it ranked high enough for its reading to be scored."""
    questions: tuple[Question, ...] = ()
    bias: float = 0.0
    contributions: tuple[Contribution, ...] = ()
    """Empty where there is no classifier."""
    confirmation: Question | None = None
    """The stronger model's reading, if the pair came near enough to a decision to get one."""
    contradiction: float | None = None
    contradicts: bool = False
    contradiction_bias: float = 0.0
    contradiction_contributions: tuple[Contribution, ...] = ()
    """With their bias, they add up to the log-odds of `contradiction`."""

    @property
    def log_odds(self) -> float:
        """The score is the logistic function of this."""
        return self.bias + sum(contribution.amount for contribution in self.contributions)

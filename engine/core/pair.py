"""One pair with its decision, as the outputs list it."""

from typing import NamedTuple


class ScoredPair(NamedTuple):
    topic: str
    h_id: str
    doc_id: str
    s_id: str
    score: float
    """From 0 to 1."""
    entails: bool
    gold: bool | None
    """None if the pair is not judged."""
    sentence: str
    hypothesis: str = ""
    contradiction: float | None = None
    """From 0 to 1; None for a system that does not score contradictions."""
    contradicts: bool = False

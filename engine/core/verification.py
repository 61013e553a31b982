"""What the documents say of one whole hypothesis."""

from dataclasses import dataclass

from discourse_tui.engine.core.topic import Verdict


@dataclass(frozen=True)
class Verification:
    verdict: Verdict
    score: float
    """How likely it is that the documents support it."""
    evidence: tuple[int, ...]
    """Columns: each sentence that entails it, best first, or else the fewest that do so together.

    For a hypothesis that is half true, they support all but the `unsupported` phrases.
    """
    against: tuple[int, ...]
    """The columns that contradict it, surest first."""
    unsupported: tuple[str, ...]
    stated: str
    resolved: str
    """The claim as it was written, and as it was checked."""
    together: bool = False
    """Whether the sentences of `evidence` are parts of one proof."""

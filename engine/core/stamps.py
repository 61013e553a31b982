"""Names the code behind a cached value, so that no edit to it can leave a stale score."""

from functools import cache
from pathlib import Path

from discourse_tui.models.sources import MODELS, source_digest

_STAGES = ("core", "formats", "language", "discourse", "evidence", "entailment", "classify", "pipeline")
_ENGINE = Path(__file__).parent.parent


@cache
def stamp(stage: str) -> str:
    """Changes with the code and data of this stage, of those that it may import, and of the models."""
    stages = (_ENGINE / name for name in _STAGES[: _STAGES.index(stage) + 1])
    return source_digest(MODELS, *stages)

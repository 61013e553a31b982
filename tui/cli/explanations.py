"""A pair's explanation for `search --explain`: whole in JSON, and in a few phrases in CSV and for people."""

from collections.abc import Iterable
from dataclasses import fields, is_dataclass

from discourse_tui.engine import Explanation
from discourse_tui.engine.core.explanation import Contribution, Question

_STRONGEST = 3
PHRASES = ("resolved", "asserted", "background", "from_context", "unmatched", "nli", "confirm", "strongest")
"""The keys of `phrases`."""


def record(explanation: Explanation) -> object:
    reading = explanation.reading
    whole = {field.name: getattr(explanation, field.name) for field in fields(explanation)}
    return _plain({"resolved": reading.resolved, "asserted": reading.asserted} | whole)


def phrases(explanation: Explanation) -> dict[str, str]:
    """Each is empty where there is nothing to say."""
    reading, words = explanation.reading, explanation.words
    linked = (word for word in words if word.source in ("chain", "bridge", "global", "previous"))
    contributions = (
        explanation.contradiction_contributions if explanation.contradicts else explanation.contributions
    )
    said = (
        reading.resolved if reading.edits else "",
        reading.asserted if reading.omissions else "",
        reading.background,
        ", ".join(f"{word.text} ({word.source})" for word in linked),
        ", ".join(word.text for word in words if word.source in ("document", "nothing")),
        "; ".join(map(_answer, explanation.questions)),
        _answer(explanation.confirmation) if explanation.confirmation else "",
        _strongest(contributions),
    )
    return dict(zip(PHRASES, said, strict=True))


def _answer(question: Question) -> str:
    return f"entailment {question.entailment:.2f}, contradiction {question.contradiction:.2f}"


def _strongest(contributions: Iterable[Contribution]) -> str:
    ranked = sorted(contributions, key=lambda one: -abs(one.amount))[:_STRONGEST]
    return ", ".join(f"{one.feature} {one.amount:+.1f}" for one in ranked)


def _plain(value: object) -> object:
    """For JSON, which would drop the names of a named tuple's fields."""
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    elif hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {name: _plain(one) for name, one in value.items()}
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return round(value, 6) if isinstance(value, float) else value

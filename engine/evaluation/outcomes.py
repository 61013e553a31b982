"""The word for how a pair came out. Importing this loads no NumPy."""

from typing import Literal

Outcome = Literal["right", "false", "missed", "found"]
"""`right` is an entailing pair that was found; `found` is one with no label to judge it by."""


def outcome(entails: bool, gold: bool | None) -> Outcome | None:
    """None for a pair that is neither found nor labelled as entailing."""
    if gold is None:
        return "found" if entails else None
    return ("right" if gold else "false") if entails else "missed" if gold else None

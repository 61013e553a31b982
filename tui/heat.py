"""The one scale on which the app, the report and `search` show a score.

It is a square root, since nearly all scores are small.
"""

from math import sqrt

BARS = "▁▂▃▄▅▆▇█"


def level(score: float, levels: int) -> int:
    """From 0, the coldest, to `levels - 1`."""
    return min(int(sqrt(max(score, 0)) * levels), levels - 1)


def score_at(share: float) -> float:
    """The score that stands so far along the scale."""
    return share**2


def bar(score: float) -> str:
    return BARS[level(score, len(BARS))]

"""Mentions and the links between them."""

from discourse_tui.engine.resolver.annotation import annotate, annotated
from discourse_tui.engine.resolver.chains import most_explicit
from discourse_tui.engine.resolver.links import Link, Mention, References
from discourse_tui.engine.resolver.reading import resolve
from discourse_tui.engine.resolver.resolution import Resolution
from discourse_tui.engine.resolver.scoring import LinkScore, link_score

VERSION = 6
"""Goes up whenever the output changes, weights included: caches and the training table depend on it."""

__all__ = [
    "VERSION",
    "Link",
    "LinkScore",
    "Mention",
    "References",
    "Resolution",
    "annotate",
    "annotated",
    "link_score",
    "most_explicit",
    "resolve",
]

"""Fetching and loading the pretrained models, and looking after the cache."""

from discourse_tui.models import cache
from discourse_tui.models.progress import Progress, silent
from discourse_tui.models.resources import RESOURCES, fetch, is_ready, preload, preload_in_background

__all__ = [
    "RESOURCES",
    "Progress",
    "cache",
    "fetch",
    "is_ready",
    "preload",
    "preload_in_background",
    "silent",
]

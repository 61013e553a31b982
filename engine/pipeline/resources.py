"""Fetching and loading the pretrained models, and looking after the cache."""

from discourse_tui.models import cache
from discourse_tui.models.classifiers import preload as preload_classifiers
from discourse_tui.models.progress import Progress, silent
from discourse_tui.models.resources import RESOURCES, fetch, is_ready, preload

__all__ = ["RESOURCES", "Progress", "cache", "fetch", "is_ready", "preload", "preload_classifiers", "silent"]

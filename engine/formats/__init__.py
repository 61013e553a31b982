"""Readers and writers."""

from discourse_tui.engine.formats.loading import load, read_hypotheses
from discourse_tui.engine.formats.text import clean, plain_quotes

__all__ = ["clean", "load", "plain_quotes", "read_hypotheses"]

"""Coreference from other people's files and functions, and for their tools."""

from discourse_tui.engine.formats.coreference.corefud_writer import corefud
from discourse_tui.engine.formats.coreference.sources import is_conll, read_topic
from discourse_tui.engine.formats.coreference.supplying import with_references

__all__ = ["corefud", "is_conll", "read_topic", "with_references"]

"""The resolved reading of a pair (Abad et al., 4)."""

from discourse_tui.engine.rewrite.reader import OWNERS, read, variant
from discourse_tui.engine.rewrite.reading import Edit, Reading, Span, pieces

__all__ = ["OWNERS", "Edit", "Reading", "Span", "pieces", "read", "variant"]

"""The tabbed pages for error analysis."""

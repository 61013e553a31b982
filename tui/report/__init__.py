"""One self-contained HTML page about some topics under one setting."""

from discourse_tui.tui.report.page import render

__all__ = ["render"]

"""Reads a PDF: from words on pages, through lines in reading order, to paragraphs."""

from discourse_tui.engine.formats.pdf.reader import read_pdf

__all__ = ["read_pdf"]

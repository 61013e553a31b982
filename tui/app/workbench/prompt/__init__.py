"""Asking for one line of text."""

"""Hunting errors: in order, in lists, by cause, by text and in the matrix."""

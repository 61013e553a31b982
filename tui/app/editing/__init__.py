"""Changing hypotheses, text, labels and the set of open files."""

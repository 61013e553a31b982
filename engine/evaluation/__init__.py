"""Metrics, comparisons, causes of errors and the papers' experiments."""

"""Comparing with a pinned setting or with another system's scores."""

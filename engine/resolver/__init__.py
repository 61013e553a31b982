"""Mentions and the links between them."""

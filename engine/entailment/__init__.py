"""Chooses the pairs worth reading, words them, and asks the NLI models."""

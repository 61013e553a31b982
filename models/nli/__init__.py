"""Entailment models: the two that ship, and other people's, all behind `NliModel`."""

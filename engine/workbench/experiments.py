"""The papers' tables and figures, by name."""

from discourse_tui.engine.evaluation.experiments import EXPERIMENTS

__all__ = ["EXPERIMENTS"]

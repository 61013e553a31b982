"""Runs the stages in order, caches them, explains and trains."""

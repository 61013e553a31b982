"""Slow work: one worker process, the jobs it runs, and the order it runs them in."""

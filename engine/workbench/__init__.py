"""The API for error analysis. The work is done in `evaluation`."""

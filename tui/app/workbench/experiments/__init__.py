"""The papers' experiments on whatever is loaded."""

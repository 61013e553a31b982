"""The tour, and the keys for a class."""

"""The side file, which holds a user's work on a topic."""

"""The tabbed pages, and the list of pairs that most of them show."""

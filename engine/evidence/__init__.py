"""What each source covers of each hypothesis word, and BM25."""

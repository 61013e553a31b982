"""From evidence and answers to a score: features, classifiers and the oracle."""

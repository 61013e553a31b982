"""From evidence to a decision: columns, features, classifiers and the oracle."""

"""The values that every stage shares: topics, settings, references, results and explanations."""

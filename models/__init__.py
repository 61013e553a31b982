"""Everything learned or pretrained. Knows nothing of topics."""

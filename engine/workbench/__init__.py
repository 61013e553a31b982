"""Error analysis without a screen: notes, comparisons, causes and the papers' experiments."""

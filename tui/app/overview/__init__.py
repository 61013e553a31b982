"""The topic at a glance: its figures, its hypotheses and its heatmap."""

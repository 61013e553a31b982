"""Work that lasts: typed hypotheses, corrected labels, tags and notes."""

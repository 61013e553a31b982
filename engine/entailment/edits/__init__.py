"""Substitution, merge and insertion (Abad et al., 4)."""

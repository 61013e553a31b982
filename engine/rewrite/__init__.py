"""The resolved reading of a pair (Abad et al., 4)."""

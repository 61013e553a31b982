"""The built-in resolver: finds mentions, and ranks their antecedents."""

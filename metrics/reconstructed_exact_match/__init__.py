"""The reconstructed_exact_match metric: its `evaluate` script, and the plain function behind it."""

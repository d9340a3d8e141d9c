"""The macro_f1 metric: its `evaluate` script, and the plain function behind it."""

"""The view_mean_accuracy metric: its `evaluate` script, and the plain function behind it."""

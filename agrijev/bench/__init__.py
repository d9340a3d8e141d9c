"""Timing beside the paper's own method."""

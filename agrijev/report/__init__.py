"""Showing runs side by side: `comparison` aligns them, `tables` and `figures` draw, and `page` writes."""

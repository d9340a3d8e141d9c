"""Showing runs side by side: `comparison` aligns them, `tables` and `figures` draw, and `page` writes."""

from agrijev.report.page import write_report

__all__ = ["write_report"]

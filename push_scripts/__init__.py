"""Staging and uploading Hub repositories."""

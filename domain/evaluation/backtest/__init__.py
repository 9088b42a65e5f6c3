"""Scoring what memory would have said against what then happened."""

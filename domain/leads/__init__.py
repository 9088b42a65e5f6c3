"""Ranking the files that a task is likely to edit."""

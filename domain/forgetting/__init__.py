"""Erasing evidence, and what only it taught."""

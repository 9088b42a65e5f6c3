"""The work that takes several steps."""

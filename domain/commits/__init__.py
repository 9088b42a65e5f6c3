"""Observing a commit: its places and moves, and how it relates to other commits and to branches."""

"""Procedures induced from records that change the same places."""

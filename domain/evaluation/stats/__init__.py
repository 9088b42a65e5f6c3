"""Figures from live use."""

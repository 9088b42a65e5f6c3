"""Versions of what a subject has learned: proposing, judging and naming them."""

"""Measuring whether memory helps: backtests, figures from live use, and evaluation suites."""

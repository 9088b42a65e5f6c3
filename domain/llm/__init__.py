"""Asking a model: the port, the budget, and the checks on what it claims."""

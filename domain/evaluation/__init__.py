"""Measuring whether memory helps: suites, the results of attempts, and what can be concluded from them."""

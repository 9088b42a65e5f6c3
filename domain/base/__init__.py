"""Errors, limits, and the formats that hooks read without a library."""

"""A model's reading of a record, and the verification that it must pass."""

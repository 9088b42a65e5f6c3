"""A model's annotations and edits, and the audit of verdicts."""

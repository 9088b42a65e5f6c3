"""A model's part in one hand-over, which is off by default: it picks, or drafts. Standard library only, for hooks."""

"""Making versions of memory: proposing a candidate, replaying it, and judging it."""

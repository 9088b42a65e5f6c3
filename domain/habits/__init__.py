"""What sessions teach besides places: pitfalls, checks, and how work is finished here."""

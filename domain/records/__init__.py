"""Evidence of finished changes."""

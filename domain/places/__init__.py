"""Where an edit goes, and how to find that place again."""

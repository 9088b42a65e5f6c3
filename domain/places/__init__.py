"""Where an edit goes, and how to find that place again. Hooks use this: standard library only."""

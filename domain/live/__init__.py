"""What memory says during a live session, and when. Hooks use this: standard library only."""

"""What memory says during a live session, and when."""

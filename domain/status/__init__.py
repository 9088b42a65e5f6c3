"""What `status` reports, and what in it needs the user's attention."""

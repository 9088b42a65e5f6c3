"""What an agent did in a session, and what can be observed from it."""

"""Our hooks in the agents' settings files: planning a change, applying it, and checking what is there."""

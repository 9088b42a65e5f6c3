"""The `workflows` commands. `show` holds the group."""

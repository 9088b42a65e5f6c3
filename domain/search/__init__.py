"""Word search: what is searched, how text becomes tokens, and how a match is shown."""

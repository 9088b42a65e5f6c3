"""Memory as lines of text for people."""

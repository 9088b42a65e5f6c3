"""Memory that leaves a home, or comes into one: exports, imports and a team's log."""

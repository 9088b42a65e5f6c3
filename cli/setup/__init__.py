"""`setup`: every question first, then the changes, so that stopping at a question changes nothing."""

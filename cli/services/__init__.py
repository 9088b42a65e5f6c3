"""What the commands do, from opening the store to logging the outcome."""

"""Events and pure decisions. No I/O, clock, environment or randomness: they come in as arguments."""

"""A procedural graph that a model writes and reads. Like saved scripts, it is a rival to measure workflows against."""

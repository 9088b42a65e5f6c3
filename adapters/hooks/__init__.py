"""What a hook reads and writes beside the recall file."""

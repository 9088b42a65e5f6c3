"""What a repository declares of its own tools: its tasks, each package's check, and the files that are generated."""

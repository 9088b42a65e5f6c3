"""Everything that touches the outside: the log, git, agents, files and processes."""

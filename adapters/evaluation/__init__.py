"""What an evaluation touches: suite files, workspaces, processes, and the folders of runs."""

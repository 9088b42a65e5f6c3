"""What can be made again from the log or the repository: recall files, indexes and reports."""

"""The home folder: its config, files, locks and log, and deleting what is in it."""

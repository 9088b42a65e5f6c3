"""The event log: its events, their ids and blobs, and the subjects that they are about."""

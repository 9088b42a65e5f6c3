"""What must never be lost: the log and its blobs, here and in a team's database, and exports."""

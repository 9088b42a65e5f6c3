"""Replaying the past of a repository, in a throwaway home."""

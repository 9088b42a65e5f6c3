"""What hooks say about habits, and when.

Most tool calls need no answer, so this package compiles no pattern on import. It only reads attributes: the shapes of
`memory.habits` may arrive as namespaces, with lists for tuples. A note is a (key, text) pair. Functions take the keys
already `said`, and never return one of those again.
"""

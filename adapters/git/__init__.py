"""Reading git repositories. Nothing here writes to one, or reaches the network.

`process` and `tree` are light enough for hooks; `history` and `objects` serve learning.
"""

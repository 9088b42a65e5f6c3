"""Writing the hand-over: finding today's lines, wording them, and keeping to the size limit.

A hook reads stored Structs from the recall file as namespaces, with lists for tuples, so only attributes are read here.
"""

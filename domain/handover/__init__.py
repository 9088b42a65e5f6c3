"""Writing the hand-over: finding today's lines, wording them, and keeping to the size limit.

A hook cannot afford msgspec, so it reads stored Structs as namespaces, with lists for tuples. Import those for typing
only, and read nothing but their attributes.
"""

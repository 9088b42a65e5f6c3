"""From a task to a hand-over. Hooks use this: standard library only.

Stored Structs are imported here for their types alone. A hook reads them from the recall file as plain
namespaces, in which tuples are lists, so this package only reads their attributes.
"""

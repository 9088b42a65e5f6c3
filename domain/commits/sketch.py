"""The little that a round needs of every commit, so that it decodes only the latest ones in full."""

from msgspec import Struct


class _Unread(Struct, frozen=True, gc=False):
    pass


class Sketch(Struct, frozen=True, omit_defaults=True, gc=False):
    """A `Commit` without its text, read from the same blob. Of its files and moves only the number is known."""

    id: str
    at: float
    parents: tuple[str, ...] = ()
    files: tuple[_Unread, ...] = ()
    moves: tuple[_Unread, ...] = ()
    patch: str = ""
    reverts: str = ""

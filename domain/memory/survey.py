"""What was seen in a tree. These are stored formats: a field may be added with a default, and no more."""

from msgspec import Struct


class Listing(Struct, frozen=True, kw_only=True):
    """A list in which many members of a family have an entry."""

    path: str
    blocks: tuple[str, ...]
    lead: str  # what stands before the name on an entry's first line, indentation included
    spelling: str
    count: int  # members
    length: int  # lines of a usual entry
    is_uniform: bool = False  # the entries differ only in their names, so they hold no member's options


class OwnFile(Struct, frozen=True, kw_only=True):
    """A file that many members have for themselves."""

    path: str  # with `{name}`
    count: int  # members


class SeenFamily(Struct, frozen=True, kw_only=True):
    """Like things. Where they have no files, they are the names in the first listing."""

    members: tuple[str, ...]
    files: tuple[OwnFile, ...] = ()  # the one that does the work comes first
    listings: tuple[Listing, ...] = ()
    likeness: float = 0.0  # from 0 to 1: how much more the members' files share than other files do
    after: tuple[str, ...] = ()  # stems that follow many members' names in prose, as in "a csv file"
    words: tuple[str, ...] = ()  # stems that the members' files and entries share, and other files mostly lack
    type: str = ""  # of the members, where the block that declares them has no name
    are_flags: bool = False  # they are the options of a command line


class Survey(Struct, frozen=True, kw_only=True):
    families: tuple[SeenFamily, ...] = ()

"""What is kept of a commit. These are stored formats: a field may be added with a default, and no more."""

from typing import Literal

from msgspec import Struct

from singularity.domain.log.events import Skip

EXTRACTOR = 1  # raised when the same commit would be observed differently, so that it is observed again


class Edit(Struct, frozen=True, omit_defaults=True):
    """One run of changed lines. It keeps none of those lines, only what stood around them."""

    line: int  # where it begins in the new file, from 1
    blocks: tuple[str, ...] = ()
    above: str = ""
    below: str = ""
    replaced: int = 0  # lines; none for an insertion
    last: bool = False  # nothing followed it in its block
    names: tuple[str, ...] = ()  # how it spelled the commit's names


class FileChange(Struct, frozen=True, omit_defaults=True):
    path: str
    action: Literal["edit", "create", "delete"] = "edit"
    edits: tuple[Edit, ...] = ()


class Move(Struct, frozen=True, omit_defaults=True):
    old: str
    new: str
    block: str = ""  # a block that went to another file; without one, the whole file was renamed
    out_of: tuple[str, ...] = ()  # the blocks around it in the old file, which tell it from its namesakes there
    into: tuple[str, ...] = ()  # and in the new one


class Commit(Struct, frozen=True, omit_defaults=True, kw_only=True):
    id: str
    parents: tuple[str, ...] = ()
    at: float  # when it was committed
    authored_at: float
    subject: str = ""
    body: str = ""
    skipped: Skip = ""  # why it teaches no places; its moves count all the same
    names: tuple[str, ...] = ()  # words of the subject that the diff brought into the code, the most widely used first
    files: tuple[FileChange, ...] = ()
    moves: tuple[Move, ...] = ()
    generated: tuple[str, ...] = ()  # snapshots and the like, which a command rewrites
    patch: str = ""  # a digest of its changed lines, the same after a rebase
    inverse: str = ""  # the digest that a commit undoing it would have
    reverts: str = ""  # the commit that its message says it takes back
    merges: tuple[str, ...] = ()  # the commits of the branch that it merged
    subject_digest: str = ""  # only in the stub of a forgotten commit, in place of its subject

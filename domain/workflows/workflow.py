"""A workflow and its parts. These are stored formats: a field may be added with a default, and no more."""

from typing import Literal

from msgspec import Struct

from singularity.domain.habits.shapes import Check


class Blank(Struct, frozen=True, kw_only=True):
    label: str
    # A name that the change brings in has no `path`. One that picks among existing files has the template they fit.
    path: str = ""
    earlier: tuple[str, ...] = ()  # its values, newest first


class Place(Struct, frozen=True, kw_only=True):
    """Block headers alone: no line of code."""

    blocks: tuple[str, ...]  # outermost first; none for the top level of the file
    entry: Literal["", "among", "appended"] = ""  # if what goes here is an entry in a list: where in it
    spelling: str = ""  # the style in which that entry spells the name
    count: int  # of the step's changes
    of: int


class Step(Struct, frozen=True, kw_only=True):
    """One file to edit or create. Its path and its places' blocks may hold blanks."""

    id: str
    action: Literal["edit", "create", "read"]
    path: str
    places: tuple[Place, ...] = ()  # none where the edits fall all over the file
    example: str = ""  # for a file to create, the latest one
    required: bool
    condition: str = ""  # for an optional step, a word that the tasks which took it had in common
    count: int  # "count of `of` earlier changes"
    of: int
    share: float  # the same, with recent changes weighing more
    evidence: tuple[int, ...]  # positions in the workflow's


class Cue(Struct, frozen=True, kw_only=True):
    phrase: str  # stems and blanks, with spaces between
    wording: str  # as someone wrote it
    selects: bool  # otherwise it only says where a blank's value stands
    right: int
    wrong: int
    precision: float
    evidence: tuple[int, ...]


class Edge(Struct, frozen=True, kw_only=True):
    to: str
    when: Literal["same name", "soon after"]
    count: int
    of: int


class Workflow(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    blanks: tuple[Blank, ...]
    steps: tuple[Step, ...]
    cues: tuple[Cue, ...]
    words: tuple[str, ...]  # what its tasks had in common, for picking where cues are missing
    edges: tuple[Edge, ...] = ()
    check: Check | None = None
    changes: int  # all the records that followed it
    evidence: tuple[str, ...]  # the latest of them, oldest first

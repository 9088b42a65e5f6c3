"""A workflow and its parts. These are stored formats: a field may be added with a default, and no more."""

from typing import Literal

from msgspec import Struct

from singularity.domain.memory.habits import Check
from singularity.domain.sessions.stretch import RedBy


class Blank(Struct, frozen=True, kw_only=True):
    label: str
    # A name that the change brings in has no `path`. One that picks among existing files has the template they fit.
    path: str = ""
    earlier: tuple[str, ...] = ()  # its values, newest first
    joins_humps: bool = False  # "GitHub" in a task became `github`, and not `git_hub`


class Place(Struct, frozen=True, kw_only=True):
    """Block headers, and the start that a list's entries share: no line of code."""

    blocks: tuple[str, ...]  # outermost first; none for the top level of the file
    entry: Literal["", "among", "appended"] = ""  # if what goes here is an entry in a list: where in it
    spelling: str = ""  # the style in which that entry spells the name
    count: int  # of the step's changes, or of a family's members
    of: int
    lead: str | None = None  # in a family's list, what stands before the name on an entry's first line


class Step(Struct, frozen=True, kw_only=True):
    """One file to edit, create or read. Its path and its places' blocks may hold blanks."""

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
    runs: tuple[str, ...] = ()  # for a step that `evolve` or `common` made, the records that back it instead
    near: str | None = None  # in a method, the folder whose changes it was counted over; None for all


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


class Revision(Struct, frozen=True, kw_only=True):
    """What runs showed about one of a workflow's files. It overrules induction, until later runs overrule it."""

    path: str
    why: Literal["in vain", "missed", "looked up"]
    step: Step | None  # None: the step goes
    count: int  # "in count of `of` runs"
    of: int


class Practice(Struct, frozen=True, kw_only=True):
    """Something that `count` distinct tasks did."""

    about: Literal["test beside", "test in", "red", "slip"]
    count: int
    text: str = ""  # the pattern of the test's name, its folder, or the slip's error
    red_by: RedBy = ""
    extends: int = 0  # of those tests, how many went into a file that was there


class Method(Struct, frozen=True, kw_only=True):
    """What tasks of one kind share, whichever files they change. Its workflow's steps are all to read."""

    practices: tuple[Practice, ...]
    unless: tuple[str, ...] = ()  # stems that, beside a cue, have meant another kind of task
    asked_for: bool = False  # the user chose its tasks, so daily learning leaves it alone


class Family(Struct, frozen=True, kw_only=True):
    """The like things that a workflow adds one to, or extends one of. Its first blank lists them."""

    extends: bool = False
    are_flags: bool = False  # they are the options of a command line
    nouns: tuple[str, ...] = ()  # stems for a member, the commonest first
    after: tuple[str, ...] = ()  # other stems that follow a member's name
    words: tuple[str, ...] = ()  # stems that its members, and the changes which added them, have in common
    lately: float = 0.0  # how many such changes there were, with old ones counting less
    of_the_latest: float = 0.0  # share of the latest additions, to any family, that were to this one
    standing: float = 0.0  # from 0 to 1: how firmly the tree and the history show that such changes are made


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
    revisions: tuple[Revision, ...] = ()  # already applied to its steps
    method: Method | None = None  # such a workflow is picked and worded in its own way, and counts tasks as changes
    family: Family | None = None  # such a workflow is picked by evidence, and quotes an example

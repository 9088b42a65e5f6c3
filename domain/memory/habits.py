"""The stored shapes of habits.

Hooks load these from JSON as plain namespaces. So they have no methods, dicts, sets or enums, and no field is
omitted when it has its default.
"""

from typing import Literal

from msgspec import Struct, field

from singularity.domain.sessions.differences import Fix


class Trigger(Struct, frozen=True, kw_only=True):
    """The literal text that announces a mistake: a command with its error, or a name that an edit adds."""

    command: str = ""  # the words that the command starts with
    errors: tuple[str, ...] = ()  # its output has one of these
    edit: str = ""
    kind: str = ""  # of the edited file


class Pitfall(Struct, frozen=True, kw_only=True):
    id: str
    trigger: Trigger
    error: str
    fix: Fix
    sessions: int  # in which it struck
    cost: int  # how often, times the tokens lost
    common: bool = False  # it strikes often enough to be worth naming before it does
    machine: bool = False  # it is about this machine, so it holds for other subjects and for no other user


class FinishStep(Struct, frozen=True, kw_only=True):
    command: str
    purpose: str  # see text/purposes.py
    skipped: bool = False  # sessions often leave it out, or the commit hook has had to catch it


class Finish(Struct, frozen=True, kw_only=True):
    """The commands that pass between the last edit of one kind of file and the commit, in running order."""

    id: str
    kind: str
    steps: tuple[FinishStep, ...]
    hook_runs: tuple[str, ...] = ()  # what the commit hook runs, and no step covers
    unaided: bool = False  # sessions run it without losing a turn, so it is no note of its own


class Rule(Struct, frozen=True, kw_only=True):
    """A lint rule that keeps being broken in one kind of file."""

    id: str
    kind: str
    linter: str
    rule: str
    message: str
    sessions: int
    cost: int


class Routine(Struct, frozen=True, kw_only=True):
    """The commands by which one kind of job is done here, in order."""

    id: str
    cues: tuple[str, ...]  # a request has all the words of one
    commands: tuple[str, ...]  # with blanks such as {number}
    sessions: int
    opening: str = ""  # the deed of its first command, if that shows that the rest will follow
    wrong_turns: tuple[str, ...] = ()  # deeds that failed on the way to it
    with_edits: bool = False  # its turns mostly edited files too
    after_edits_in: str = ""  # a folder, with its slash: an edit of a file in it brings the routine up
    files: tuple[str, ...] = ()  # steps that come first, such as "edit CHANGELOG.md"
    commits: int = 0  # that show it, if it comes from history
    name: str = ""  # if the user gave it one
    is_written: bool = False  # this home's user wrote or edited it


class GivenStep(Struct, frozen=True):
    command: str
    deed: str
    asked_by: tuple[str, ...]  # roots, of which the request must have one; none for a step that stays on this machine


class GivenRoutine(Struct, frozen=True):
    """A routine as the recall file has it."""

    routine: Routine
    cues: tuple[tuple[str, ...], ...]  # as roots
    steps: tuple[GivenStep, ...]


class Style(Struct, frozen=True, kw_only=True):
    """A convention that most recent commits keep."""

    id: str
    about: Literal["subject", "changelog"]
    form: str = ""
    example: str = ""
    commits: int = 0
    of: int = 0


class Saying(Struct, frozen=True, kw_only=True):
    """A standing instruction in the user's own words. It never leaves the home."""

    id: str
    text: str
    sessions: int  # in which it was said; with one, it is only offered to the user
    path: str = ""  # what "that file" meant


class GivenSaying(Struct, frozen=True):
    """A saying as the recall file has it, with what it is about."""

    saying: Saying
    files: tuple[str, ...]
    commands: tuple[str, ...]  # deeds
    topic: tuple[str, ...]  # roots
    acts: tuple[str, ...]  # those roots that name an act such as a commit
    comes_first: bool  # it says how to begin a task


class HabitEvidence(Struct, frozen=True, kw_only=True):
    """Why the habit with this id is believed: it held `count` times out of `of`."""

    id: str
    sessions: tuple[str, ...]  # the latest ones
    count: int
    of: int


class CallHabits(Struct, frozen=True, kw_only=True):
    """All that a tool hook needs. It is read on every call, so it is small. Costliest first."""

    pitfalls: tuple[Pitfall, ...] = ()
    finishes: tuple[Finish, ...] = ()
    rules: tuple[Rule, ...] = ()


class Habits(Struct, frozen=True, kw_only=True):
    calls: CallHabits = CallHabits()
    routines: tuple[Routine, ...] = field(default=(), name="chores")  # the name under which they are stored
    styles: tuple[Style, ...] = ()
    sayings: tuple[Saying, ...] = ()
    evidence: tuple[HabitEvidence, ...] = ()


class Check(Struct, frozen=True, kw_only=True):
    """The commands that prove one workflow's change, in running order. They and the paths may have blanks."""

    commands: tuple[str, ...]
    rewrites: tuple[str, ...] = ()
    passed: int = 0  # in how many of the workflow's stretches
    of: int = 0


class Remembered(Struct, frozen=True, kw_only=True):
    """A line that the user wrote."""

    id: str
    text: str
    on: str = ""  # "" for the first edit, "commit", or a glob
    about: str = ""  # topics, between commas; with one, an empty `on` is no moment


class TeammatesLine(Remembered, frozen=True, kw_only=True):
    """A line that came by `sync` or `import`. The receiver gives it this type, so no file can claim to be the user."""

    by: str = "teammate"

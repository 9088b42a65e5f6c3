"""What is kept of a session: its stretches, each ending at a commit or at the end of the transcript.

These shapes are stored for good, and the transcripts behind them expire. So they hold what was seen, and
leave conclusions to the learner. Every text is redacted, every path is relative to the work tree, and no
code that an edit added is among them. A field may be added only with a default.
"""

from typing import Literal

from msgspec import Struct

OBSERVER_VERSION = 7  # raised when a transcript would be observed differently, so that it is read again

Result = Literal["passed", "failed", "unknown"]
TaskSource = Literal["prompt", "proposal", "plan", "issue"]
RedBy = Literal["", "test first", "stash"]


class Turn(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One typed prompt, and the work done under it."""

    prompt: str  # the start of what was typed
    task: str  # what was to be done, which is often not in the prompt
    source: TaskSource = "prompt"
    at: float = 0.0
    edited: tuple[str, ...] = ()
    continued: bool = False  # it began in an earlier stretch, which has already counted its prompt


class Reading(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A file that was read and not changed."""

    path: str
    lines: tuple[tuple[int, int], ...] = ()  # from 1, inclusive; empty if unknown
    blocks: tuple[str, ...] = ()  # the top-level ones among those lines, where a read showed only a few


class Helper(Struct, frozen=True, kw_only=True):
    """A top-level block of test code that was there before, and that an edit of a test called."""

    path: str
    block: str


class Lookup(Struct, frozen=True, kw_only=True):
    """Something sought before the first edit."""

    kind: Literal["read", "search", "subagent"]
    text: str  # the path, the pattern or the subagent's task


class Command(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One command of a shell call, without its redirections and the filters that it was piped through."""

    text: str  # "…" stands where code or prose was stripped
    outcome: Result | Literal["refused"]
    folder: str = ""
    turn: int = 0  # an index into the stretch's turns
    ran_tests: bool = False  # its output had a test runner's summary, whatever its name suggests
    closing: bool = False  # it ran after the stretch's last code edit, or its last edit if none was to code
    seconds: int = 0  # that its call took, rounded up, if it was the last command there to do any work
    timed_with: int = 0  # how many working commands before it share that time
    seemed_fine: bool = False  # a pipe or a later command hid its exit status, and nothing showed a failure
    searches: int = 0  # calls that read or searched since the command before it, in a turn that had edited nothing
    query: str = ""  # its GraphQL query, without the strings in it
    log: str = ""  # the log file to which its output went


class Finding(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A lint rule that was broken in one kind of file."""

    linter: str
    rule: str
    kind: str  # see `file_kinds.lint_kind_of`
    message: str
    tokens: int = 0  # its share of what getting past the linter cost


class Detour(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """From a failure to the call that got past it. A failure that nothing got past is no detour."""

    failed: Command
    passed: Command  # or ran its tests at last, though one was red
    error: str  # the line that names the cause
    tally: str = ""  # the line that counts the errors, if there was one
    cause: Literal["command", "test", "lint"] = "command"
    between: tuple[Command, ...] = ()  # what else passed on the way and may have changed something
    edited: tuple[str, ...] = ()
    culprit: str = ""  # a name in the error that the edits took out of the code
    tokens: int = 0
    red_test: str = ""  # the words with which the runner named the first test that failed
    overlooked: tuple[str, ...] = ()  # those edited files that the change had left alone until it failed
    was_red: bool = False  # it got as far as a test that failed


class Complaint(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A command, or a filter in its pipe, that was turned down before it did any work."""

    command: Command
    error: str
    then: Command | None = None  # the next one like it that drew no complaint, if no edit came between


class SessionCommit(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The commit that ended a stretch, as far as the transcript shows it."""

    at: float
    sha: str = ""  # often abbreviated
    subject: str = ""
    amended: bool = False


class Stretch(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A part of a session, up to a commit or to the end of the transcript.

    One that a commit ended never changes. The last of a session is superseded when the session goes on.
    """

    session: str
    agent: str
    index: int
    start: float
    end: float
    turns: tuple[Turn, ...] = ()
    edited: tuple[str, ...] = ()  # without edits that were reverted
    read: tuple[Reading, ...] = ()
    lookups: tuple[Lookup, ...] = ()
    commands: tuple[Command, ...] = ()
    tests: Result = "unknown"  # since the last code edit
    findings: tuple[Finding, ...] = ()
    hook_ran: tuple[str, ...] = ()  # what a commit hook was seen to run when it rejected a commit
    detours: tuple[Detour, ...] = ()
    commit: SessionCommit | None = None
    tokens: int = 0
    names_added: tuple[str, ...] = ()  # digests of dotted names that edits added: they show when a trigger misfires
    digests: tuple[str, ...] = ()  # of its prompts' and calls' ids, which forks and resumes copy
    helpers: tuple[Helper, ...] = ()
    red_by: RedBy = ""  # how its test was seen to fail without the change
    calls: int = 0  # of tools, with those of subagents
    first_edit: float = 0.0  # when it was made; 0 if there was none
    shell_traps: tuple[str, ...] = ()  # that its calls ran into; see `shell_traps`
    complaints: tuple[Complaint, ...] = ()

    @property
    def every_command(self) -> list[Command]:
        """Return the stretch's commands, and those of its detours and complaints."""
        on_detours = (each for detour in self.detours for each in (detour.failed, detour.passed, *detour.between))
        turned_down = (each for complaint in self.complaints for each in (complaint.command, complaint.then) if each)
        return [*self.commands, *on_detours, *turned_down]

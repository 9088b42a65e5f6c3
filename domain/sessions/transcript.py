"""The agent-neutral form of a transcript: a stream of entries, in the order in which things happened.

Entries are raw and never stored. Whatever is kept of them is redacted first.
"""

from typing import Literal

from msgspec import Struct

ToolKind = Literal["shell", "read", "search", "edit", "create", "plan", "subagent", "other"]
# A call is refused if the user, a hook or a permission rule stopped it.
Outcome = Literal["ok", "failed", "refused", "unknown"]


class Opened(Struct, frozen=True, kw_only=True):
    """The start of a session. It is always the first entry."""

    session: str
    agent: str  # "claude", "codex", ...
    cwd: str
    at: float  # seconds since the epoch, here and below
    remote: str = ""  # the address of the repository that it began in, if the agent notes it
    head: str = ""  # the commit that it began on, likewise


class Prompt(Struct, frozen=True, kw_only=True):
    """Text that the user typed. Machine messages and memory's own hand-overs are never prompts."""

    id: str  # the same in every fork and resume that copied it
    text: str
    at: float


class AssistantMessage(Struct, frozen=True, kw_only=True):
    """What the main agent said to the user."""

    text: str
    at: float


class Usage(Struct, frozen=True, kw_only=True):
    """The tokens of one model message, given once for each: before its calls, or from Codex after them."""

    message: str
    input: int = 0
    output: int = 0
    cache_write: int = 0
    cache_read: int = 0
    subagent: str = ""
    at: float = 0.0


class Call(Struct, frozen=True, kw_only=True):
    """A tool call with its result. One that edits several files comes as a call for each."""

    id: str  # the same in every fork and resume that copied it
    tool: str  # the agent's own name for it
    kind: ToolKind
    at: float
    cwd: str  # with forward slashes, as are all paths
    outcome: Outcome  # as the agent flagged it: a pipe can hide a failure behind "ok"
    text: str = ""  # the command, the search pattern, the plan or the subagent's task
    path: str = ""  # absolute
    old: str = ""  # what an edit replaced
    new: str = ""  # what it wrote
    output: str = ""  # bounded: the head and the tail of a long one
    cut_short: bool = False  # the agent kept only the start of the output
    commit: str = ""  # the commit that the call made, where the agent reports it
    subagent: str = ""
    offset: int = 0  # the first line that a read asked for, from 1; 0 if it named none
    limit: int = 0  # how many lines it asked for; 0 if it named no number
    part: int = 0  # counts from 0 the calls that one edit of several files became
    seconds: float = 0.0  # until a command's result came, with any wait for the user's leave; 0 if unknown


class Damaged(Struct, frozen=True, kw_only=True):
    """A line that could not be read."""

    line: int


Entry = Opened | Prompt | AssistantMessage | Usage | Call | Damaged

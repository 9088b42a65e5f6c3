"""What a hook is told by any agent, and the user's options. This is imported on every tool call: keep it light."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal

    from singularity.domain.sessions.transcript import ToolKind

    MomentKind = Literal["session started", "prompt", "call finished", "subagent started", "stopping", "session ended"]

OUTPUT_HEAD = 4_000  # characters: where a compiler's first errors are
OUTPUT_TAIL = 8_000  # and where a test run's summary is

SELECTORS = ("evidence", "cues", "words", "model")
SELECTOR_VARIABLE = "SINGULARITY_SELECTOR"

# Seconds for one call of a model. All of a hook's calls must end within the time-out in the agent's settings.
PICK_SECONDS = 20
DRAFT_SECONDS = 55  # for a pick too, which then comes first


class FinishedCall:
    """A tool call with its result. The names are those of a transcript's `Call`."""

    def __init__(
        self,
        kind: ToolKind,
        *,
        id: str = "",
        tool: str = "",
        failed: bool | None = False,
        text: str = "",
        paths: Sequence[str] = (),
        old: str = "",
        new: str = "",
        output: str = "",
    ) -> None:
        self.kind = kind
        self.id = id
        self.tool = tool  # the agent's own name for it
        self.failed = failed  # as the agent flagged it, or None if it does not say; a pipe can hide a failure too
        self.text = text  # the command, the approved plan, or what was searched for
        self.paths = list(paths)  # absolute, with forward slashes; one patch may edit several files
        self.old = old  # what an edit replaced
        self.new = new  # what it wrote
        self.output = bounded(output)

    @property
    def is_an_edit(self) -> bool:
        return self.kind in ("edit", "create")


class Moment:
    """A point in a live session at which memory may speak."""

    def __init__(
        self,
        kind: MomentKind,
        *,
        session: str,
        cwd: str,
        event: str = "",
        transcript: str = "",
        source: str = "",
        prompt: str = "",
        subagent: str = "",
        subagent_type: str = "",
        call: FinishedCall | None = None,
    ) -> None:
        self.kind = kind
        self.session = session  # as the agent sent it, so not safe as a file name
        self.cwd = cwd  # with forward slashes
        self.event = event  # the agent's own name for the moment, which a reply must repeat
        self.transcript = transcript  # a path; empty when the agent keeps none
        self.source = source  # why the session started: startup, resume, fork, clear or compact
        self.prompt = prompt  # typed by the user: a machine message makes no Moment
        self.subagent = subagent  # its id; empty in the main agent
        self.subagent_type = subagent_type
        self.call = call  # there exactly when the kind is "call finished"
        self.parent = ""  # at the start of a fork, the session that it came from, if that can be told
        self.last_reply = ""  # when stopping, what the agent has just said to the user, if the hook is told
        self.taken = 0  # bytes of the hook's reply that moments which waited for it have used

    @property
    def may_hand_over(self) -> bool:
        """Return whether this moment may get a hand-over. Any other gets a few notes at most."""
        if self.call:
            return self.call.kind == "plan" or (self.call.kind == "shell" and "issue" in self.call.text)
        return self.kind in ("prompt", "subagent started") or self.source == "compact"


class Options:
    """How the user wants hand-overs made."""

    def __init__(
        self,
        by: str = "evidence",
        parts: int = 1,
        draft: bool = False,
        routes: bool = False,
        always_a_task: bool = False,
    ) -> None:
        """Set the options. An unknown selector in `by` falls back to "evidence"."""
        self.by = by if by in SELECTORS else "evidence"
        self.parts, self.draft = parts, draft
        self.routes = routes  # use route memory instead of the workflows
        self.always_a_task = always_a_task  # the agent asked for memory, so even a question is answered

    @property
    def calls(self) -> int:
        """Return the most model calls that one task may take."""
        return (self.by == "model") + self.draft

    @property
    def seconds_a_call(self) -> int:
        return DRAFT_SECONDS if self.draft else PICK_SECONDS

    @property
    def picker(self) -> str:
        """Return the selector to use when no model picks."""
        return "evidence" if self.by == "model" else self.by


def bounded(output: str) -> str:
    """Return the output, cut to its head and tail if it is long."""
    if len(output) <= OUTPUT_HEAD + OUTPUT_TAIL:
        return output
    return f"{output[:OUTPUT_HEAD]}\n…\n{output[-OUTPUT_TAIL:]}"

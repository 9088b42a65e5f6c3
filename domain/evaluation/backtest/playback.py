"""Replaying a recorded session, moment by moment, through the code that answers hooks."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from singularity.domain.base.section_file import SectionFile
from singularity.domain.live.conversation import Conversation
from singularity.domain.live.moment import FinishedCall, Moment, Options
from singularity.domain.live.replies import reply_to
from singularity.domain.memory.habits import Pitfall
from singularity.domain.review.change import Change, ChangedFile
from singularity.domain.sessions.roots import Roots, resolve
from singularity.domain.sessions.transcript import AssistantMessage, Call, Entry, Prompt

if TYPE_CHECKING:
    from singularity.domain.handover.tree_lookup import Tree

HOOKED = ("shell", "edit", "create", "plan", "read", "search")  # the calls after which agents run a hook
EDITS = ("edit", "create")


class Beat(NamedTuple):
    """One thing that happened in the session, and what memory said right after it."""

    entry: Prompt | AssistantMessage | Call
    text: str = ""
    keys: Sequence[str] = ()
    edited: Sequence[str] = ()
    read: str = ""


class Stage:
    """The `Surroundings` of a past session: the commit that it began on, with its edits laid over that."""

    options = Options()

    def __init__(self, section_file: SectionFile, tree: "Tree", roots: Roots, instructions: str) -> None:
        self.section_file, self.roots = section_file, roots
        self._tree, self._instructions = tree, instructions
        self._edits: dict[str, list[Call]] = {}
        self._last_reply = ""
        self._texts: dict[str, list[str]] = {}  # by subagent
        self._listener = ""
        self.written_by_shell: list[str] = []  # by the latest call

    def witness(self, entry: Prompt | AssistantMessage | Call) -> None:
        self.written_by_shell = []
        self._listener = entry.subagent if isinstance(entry, Call) else ""
        texts = [entry.text, *((entry.path, entry.output) if isinstance(entry, Call) else ())]
        self._texts.setdefault(self._listener, []).extend(texts)
        if isinstance(entry, AssistantMessage):
            self._last_reply = entry.text
        elif isinstance(entry, Call) and (path := self.touched(entry, EDITS)):
            self._edits.setdefault(path, []).append(entry)

    def touched(self, entry: Entry, kinds: Sequence[str]) -> str:
        """Return the file of a successful call of one of these kinds, or "" for any other entry."""
        if isinstance(entry, Call) and entry.kind in kinds and entry.outcome == "ok" and entry.path:
            return self.relative(entry.path) or ""
        return ""

    def model(self) -> NoReturn:
        raise AssertionError("a replay never calls a model")

    def tree(self) -> "Tree":
        return self._tree

    def read_ahead(self) -> None:
        pass

    def top_seen_from(self, cwd: str) -> str:
        return ""

    def relative(self, path: str) -> str | None:
        return self.roots.relative(path)

    def exists(self, path: str) -> bool:
        return path in self._tree.paths or path in self._edits

    def has_met(self, text: str) -> bool:
        return any(text in each for each in self._texts.get(self._listener, ()))

    def just_written(self, cwd: str, patterns: Sequence[str]) -> list[str]:
        paths = (self.relative(absolute) for pattern in patterns if (absolute := resolve(cwd, pattern)))
        self.written_by_shell = [path for path in paths if path and self.exists(path)]
        return self.written_by_shell

    def edited_text(self, path: str) -> str:
        text = self._tree.text(path) or ""
        for edit in self._edits.get(path, ()):
            text = text.replace(edit.old, edit.new, 1) if edit.old else edit.new
        return text

    def change(self, *, with_last_commit: bool) -> Change:
        """Return all that the session has edited so far: its commits are not in the stage's tree."""
        files = [ChangedFile(path, self._tree.text(path), self.edited_text(path)) for path in self._edits]
        return Change(files, self._tree)

    def written_at(self, path: str) -> float:
        return self._edits[path][-1].at if path in self._edits else 0.0

    def instructions(self) -> str:
        return self._instructions

    def last_reply(self) -> str:
        return self._last_reply

    def skills(self) -> dict[str, str]:
        return {}

    def machine_pitfalls(self) -> Sequence[Pitfall]:
        return ()

    def in_time(self) -> bool:
        return True


def play(entries: Iterable[Entry], stage: Stage) -> Iterator[Beat]:
    noted: list[dict[str, Any]] = []
    subagents = {""}

    def answer(moment: Moment) -> tuple[str, Sequence[str]]:
        reply = reply_to(moment, Conversation(noted, moment.subagent), stage)
        noted.extend([reply.entry] if reply.entry else [])
        return reply.text, reply.entry.get("keys", ())

    for entry in entries:
        if not isinstance(entry, Prompt | AssistantMessage | Call):
            continue
        stage.witness(entry)
        if isinstance(entry, Call) and entry.subagent not in subagents:
            subagents.add(entry.subagent)
            answer(
                Moment("subagent started", session="", cwd=entry.cwd, subagent=entry.subagent)
            )  # it says nothing new
        text, keys = answer(moment) if (moment := moment_of(entry)) else ("", ())
        edited = [path] if (path := stage.touched(entry, EDITS)) else stage.written_by_shell
        yield Beat(entry, text, keys, edited, stage.touched(entry, ["read"]))


def moment_of(entry: Prompt | AssistantMessage | Call) -> Moment | None:
    if isinstance(entry, Prompt):
        return Moment("prompt", session="", cwd="", prompt=entry.text)
    if isinstance(entry, AssistantMessage) or entry.kind not in HOOKED or entry.outcome == "refused":
        return None
    if entry.kind not in ("shell", "read") and entry.outcome != "ok":
        return None
    call = FinishedCall(
        entry.kind,
        failed=None if entry.outcome == "unknown" else entry.outcome == "failed",
        text=entry.text,
        paths=[entry.path] if entry.path else [],
        old=entry.old,
        new=entry.new,
        output=entry.output,
    )
    return Moment("call finished", session="", cwd=entry.cwd, subagent=entry.subagent, call=call)

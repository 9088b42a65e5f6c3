"""What memory knows of a live session: a fold over the entries that its hooks have left."""

from __future__ import annotations

from singularity.domain.base.keys import MAY_ADD, TASK_KEY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

LIVE_TASKS = 3
LOOKS_WEIGHED = 6  # of the look-ups after a prompt
SEARCHES_WEIGHED = 6  # however many reads came between them
LOOKS_ANSWERED = 3  # of all those


class FirstLooks:
    """A listener's look-ups since the latest prompt, as far as they were weighed."""

    def __init__(self, outset: Sequence[Any] = ({}, (), ())) -> None:
        self.outset = outset  # what the latest task told, as the fields of `next_files.Outset`
        self.read: list[str] = []
        self.patterns: list[str] = []
        self.looks = self.searches = self.answers = 0

    @property
    def follow_a_plan(self) -> bool:
        """Return whether the task is a plan that names its files."""
        return bool(self.outset[1])

    def weighs(self, *, is_a_search: bool) -> bool:
        """Return whether the next look-up may still get an answer."""
        is_early = self.looks < LOOKS_WEIGHED or (is_a_search and self.searches < SEARCHES_WEIGHED)
        return is_early and self.answers < LOOKS_ANSWERED


class Conversation:
    """A session as one `listener` has seen it: the main agent (""), or a subagent, which inherits nothing said.

    An entry may have `listener`, the `keys` said to it, the `task` that they were for, a model's `picks` for that,
    the paths `edited`, the `route` that was chosen, and `compacted` when the listener has lost all earlier hook text.
    A prompt leaves the `outset` of its look-ups, and a `look` what it read and sought, and whether it got a note.
    `wrote` has the files that a turn edits, each once, until a prompt begins a `new turn`. `reviewed` marks a review
    of the session's change, and has the keys of the omissions that it named. A moment that got no reply is `waiting`,
    until it has `waited`.
    """

    def __init__(self, entries: Iterable[dict[str, Any]], listener: str) -> None:
        self.said: set[str] = set()
        self.edited: list[str] = []
        self.tasks: list[str] = []  # the latest that memory had an answer to, oldest first
        self.picks: dict[str, list[Any] | None] = {}  # by task, so that telling it again needs no model
        self.route: list[list[str]] | None = None  # empty if none fitted the first task
        self.so_far = FirstLooks()
        self.edited_this_turn: list[str] = []
        self.is_reviewed = True  # this turn has gone on to no other file since the latest review
        self.omissions: set[str] = set()  # that have been named to this listener, even before a compaction
        self.waiting: list[str] = []  # the latest prompts that have had no reply yet; "" stands for a compaction
        for entry in entries:
            if "outset" in entry:
                self.so_far = FirstLooks(entry["outset"] or self.so_far.outset)
            self.route = entry.get("route", self.route)
            if entry.get("listener", "") == listener:
                if "waiting" in entry or "waited" in entry:
                    self.waiting = [] if "waited" in entry else [*self.waiting, entry["waiting"]][-LIVE_TASKS:]
                if entry.get("compacted"):
                    self.said.clear()
                if TASK_KEY in entry.get("keys", ()):
                    self.said.discard(MAY_ADD)  # that held for the task before
                self.said.update(entry.get("keys", ()))
                self.omissions.update(entry.get("reviewed", ()))
                if look := entry.get("look"):
                    self.so_far.read += look[0]
                    self.so_far.patterns += look[1]
                    self.so_far.looks += 1
                    self.so_far.searches += bool(look[1])
                    self.so_far.answers += look[2]
            self.edited += entry.get("edited", ())
            if "wrote" in entry or "reviewed" in entry or "new turn" in entry:
                self.edited_this_turn = [] if "new turn" in entry else [*self.edited_this_turn, *entry.get("wrote", ())]
                self.is_reviewed = "reviewed" in entry or "new turn" in entry
            if entry.get("task"):
                self.tasks = [*self.tasks, entry["task"]][-LIVE_TASKS:]
                self.picks[entry["task"]] = entry.get("picks")

    def entries_for_fork(self) -> list[dict[str, Any]]:
        """Return the entries that a fork begins with, since its transcript holds all that this listener was told."""
        tasks = [{"task": task, "picks": self.picks[task]} for task in self.tasks]
        told = {"keys": sorted(self.said), "reviewed": sorted(self.omissions)}
        return [*tasks, told | {"edited": self.edited, "route": self.route}]

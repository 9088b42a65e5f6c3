"""The world as a hook finds it. Hooks use this: keep its imports light."""

from __future__ import annotations

import os
import time

from singularity.adapters.recall_files import machine_pitfalls, open_shelf, subject_of
from singularity.domain import quick_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from singularity.adapters.agents.agent import Agent
    from singularity.adapters.git.checkout import Checkout
    from singularity.adapters.home import Home
    from singularity.domain.habits.shapes import Pitfall
    from singularity.domain.recall.today import Tree

DEADLINE = 3.0  # seconds, after which a hook gives what it has
GIT_SECONDS = 1.5  # for each call
TRANSCRIPT_TAIL = 400_000  # bytes


class LiveSurroundings:
    def __init__(self, home: Home, checkout: Checkout, agent: Agent, transcript: str) -> None:
        self._deadline = time.monotonic() + DEADLINE
        self._home, self._checkout, self._agent, self._transcript = home, checkout, agent, transcript
        self.subject = subject_of(home, checkout, GIT_SECONDS) if home.exists else None
        self.shelf = open_shelf(home, self.subject) if self.subject else None

    def tree(self) -> Tree:
        from singularity.adapters.git.tree import GitTree

        return GitTree(self._checkout.root, seconds=GIT_SECONDS)

    def relative(self, path: str) -> str | None:
        return self._checkout.relative(path)

    def exists(self, path: str) -> bool:
        return os.path.isfile(self._checkout.absolute(path))

    def edited_text(self, path: str) -> str:
        from singularity.domain.text_files import LARGEST, text_of

        if not self.exists(path):
            return ""
        with open(self._checkout.absolute(path), "rb") as file:
            return text_of(file.read(LARGEST + 1)) or ""

    def instructions(self) -> str:
        from singularity.adapters.instructions import instructions_in

        return instructions_in(self._checkout.root, self._agent.instruction_files)

    def last_reply(self) -> str:
        if not os.path.isfile(self._transcript):
            return ""
        with open(self._transcript, "rb") as file:
            file.seek(max(file.seek(0, os.SEEK_END) - TRANSCRIPT_TAIL, 0))
            lines = file.read().split(b"\n")
        for line in reversed(lines):
            try:
                row = quick_json.loads(line)
            except ValueError:
                continue
            if isinstance(row, dict) and (said := self._agent.said_in(row)):
                return said
        return ""

    def machine_pitfalls(self) -> Sequence[Pitfall]:
        return machine_pitfalls(self._home, self.subject)

    def in_time(self) -> bool:
        return time.monotonic() < self._deadline

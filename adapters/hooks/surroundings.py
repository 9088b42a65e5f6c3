"""A hook's access to the repository, the recall file, the model and the clock."""

from __future__ import annotations

import os
import time

from singularity.adapters.cache.recall_files import machine_pitfalls, open_recall_file, subject_of
from singularity.adapters.git.checkout import native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from singularity.adapters.agents.agent import Agent
    from singularity.adapters.git.checkout import Checkout
    from singularity.adapters.home.home import Home
    from singularity.adapters.hooks.hook_model import HookModel
    from singularity.adapters.hooks.work_tree import WorkTree
    from singularity.domain.live.moment import Moment, Options
    from singularity.domain.memory.habits import Pitfall
    from singularity.domain.review.change import Change

DEADLINE = 3.0  # seconds, after which a hook gives what it has
GIT_SECONDS = 1.5  # for each call


class LiveSurroundings:
    def __init__(self, home: Home, checkout: Checkout, agent: Agent, moment: Moment, options: Options) -> None:
        self._start_clock()
        self.options = options
        self._model: HookModel | None = None
        self._tree: WorkTree | None = None
        self._seen: bytes | None = None
        self._home, self._checkout, self._agent, self._moment = home, checkout, agent, moment
        self._cwd, self._transcript = native(moment.cwd), native(moment.transcript)
        self.escapes_brackets = agent.escapes_brackets
        self.subject = subject_of(home, checkout, GIT_SECONDS) if home.exists else None
        self.section_file = open_recall_file(home, self.subject) if self.subject else None

    def model(self) -> HookModel:
        from singularity.adapters.hooks.hook_model import HookModel

        if self._model is None:
            self._model = HookModel(self._home, self.subject or "", self.options.seconds_a_call, self._start_clock)
        return self._model

    def stop_asking(self) -> None:
        self.model().is_open = False
        self._start_clock()

    def tree(self) -> WorkTree:
        from singularity.adapters.hooks.work_tree import WorkTree

        self._tree = self._tree or WorkTree(self._home, self.subject or "", self._checkout.root, GIT_SECONDS)
        return self._tree

    def read_ahead(self) -> None:
        from singularity.domain.leads.tuning import LATEST_COMMITS

        self.tree().read_ahead(LATEST_COMMITS)

    def top_seen_from(self, cwd: str) -> str:
        return self._checkout.top_seen_from(cwd)

    def relative(self, path: str) -> str | None:
        return self._checkout.relative(path)

    def exists(self, path: str) -> bool:
        return os.path.isfile(self._checkout.absolute(path))

    def has_met(self, text: str) -> bool:
        if self._seen is None:
            seen = self._agent.lately_seen(self._transcript, self._moment.subagent)
            self._seen = seen.replace(b"\\\\", b"/")  # as JSON has a path of Windows
        return text.encode(errors="replace") in self._seen

    def just_written(self, cwd: str, patterns: Sequence[str]) -> list[str]:
        from singularity.adapters.hooks.fresh_files import just_written

        return just_written(self._checkout, cwd, patterns, GIT_SECONDS)

    def edited_text(self, path: str) -> str:
        from singularity.domain.text.text_files import LARGEST, text_of

        if not self.exists(path):
            return ""
        with open(self._checkout.absolute(path), "rb") as file:
            return text_of(file.read(LARGEST + 1)) or ""

    def change(self, *, with_last_commit: bool) -> Change | None:
        from singularity.adapters.git.changes import small_change

        return small_change(self._checkout.root, "HEAD~" if with_last_commit else "HEAD", DEADLINE)

    def written_at(self, path: str) -> float:
        return os.path.getmtime(self._checkout.absolute(path)) if self.exists(path) else 0.0

    def instructions(self) -> str:
        from singularity.adapters.hooks.instructions import instructions_in

        return instructions_in(self._checkout.root, self._agent.name, self._cwd)

    def skills(self) -> dict[str, str]:
        from singularity.adapters.hooks.skills import skills_in

        return skills_in(self._checkout.root)

    def last_reply(self) -> str:
        from singularity.adapters.agents.transcript_tail import last_rows

        if self._moment.kind == "stopping":
            self._agent.wait_for_last_reply(self._moment.session)
            self._start_clock()
        return next(filter(None, map(self._agent.said_in, last_rows(self._transcript))), "")

    def machine_pitfalls(self) -> Sequence[Pitfall]:
        return machine_pitfalls(self._home, self.subject)

    def in_time(self) -> bool:
        return time.monotonic() < self._deadline

    def _start_clock(self) -> None:
        self._deadline = time.monotonic() + DEADLINE

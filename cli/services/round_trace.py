"""The trace of a round of learning. It holds ids, counts and durations, and never a name, a path or a user's text."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress

from structlog.processors import LogfmtRenderer

from singularity.adapters.home.diagnostics import logger
from singularity.cli.services.subject import Subject
from singularity.domain.log.events import CandidateJudged
from singularity.domain.log.identity import short


class RoundTrace:
    def __init__(self, subject: Subject) -> None:
        self._subject, self._round = subject, os.urandom(4).hex()
        self._began = self._stage_began = time.perf_counter()

    def stage(self, event: str, **fields: object) -> None:
        """Note the end of a stage, with the time since the one before."""
        began, self._stage_began = self._stage_began, time.perf_counter()
        self._note(event, **fields, seconds=round(self._stage_began - began, 3))

    def proposed(self, event: str, verdicts: Iterable[CandidateJudged]) -> None:
        """Note the end of a stage that put candidates before the gate, after a line for each of its verdicts."""
        accepted = []
        for verdict in verdicts:
            ours, theirs = verdict.candidate_figures, verdict.current_figures
            accepted.append(verdict.accepted)
            self._note(
                "judged",
                candidate=short(verdict.candidate),
                origin=self._subject.history.origins[verdict.candidate],
                policy=verdict.policy,
                accepted=verdict.accepted,
                replayed=len(verdict.window),
                right=ours.right,
                wrong=ours.wrong,
                current_right=theirs.right,
                current_wrong=theirs.wrong,
            )
        self.stage(event, candidates=len(accepted), accepted=sum(accepted))

    def end(self, event: str, **fields: object) -> None:
        """Note the end of the round, with the time that all of it took."""
        self._note(event, **fields, seconds=round(time.perf_counter() - self._began, 3))

    def _note(self, event: str, **fields: object) -> None:
        store, render = self._subject.store, LogfmtRenderer(bool_as_flag=False)
        store.progress.trace(render(None, "info", {"round": self._round, "event": event, **fields}))
        with suppress(OSError):  # a log folder that cannot be made must not stop learning
            logger(store.home).info(event, round=self._round, subject=self._subject.id, **fields)

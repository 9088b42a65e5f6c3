"""Ranking files for the tasks of one moment, by history alone or beside other opinions."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from singularity.domain.leads.blend import Opinions, as_suspects, blend
from singularity.domain.leads.code_signals import CodeSignals
from singularity.domain.leads.guesses import Guess, guess_files
from singularity.domain.leads.index import Index
from singularity.domain.leads.recent_work import RecentWork
from singularity.domain.leads.signals import Signals
from singularity.domain.leads.tuning import FEWEST_RECORDS_FOR_LEADS
from singularity.domain.memory.fitted_weights import BLEND
from singularity.domain.text.task import Task

if TYPE_CHECKING:
    from singularity.domain.memory.ranking import Ranking


class Guesser:
    """A cache of tasks' likely files under one ranking. The gate asks about the same task once for each memory."""

    def __init__(
        self,
        index: Index,
        ranking: Ranking,
        situation: RecentWork,
        mentions: Callable[[Signals], CodeSignals] | None = None,
        signals: dict[str, Signals] | None = None,
    ) -> None:
        """Take `mentions` to look a task up in today's code, and `signals`, by task, to share with another ranking."""
        self.index, self.ranking, self.situation, self.mentions = index, ranking, situation, mentions
        self._signals = {} if signals is None else signals
        self._guesses: dict[Signals, tuple[list[Guess], bool]] = {}

    def signals(self, task: Task) -> Signals:
        if task.text not in self._signals:
            self._signals[task.text] = Signals(self.index, task, self.situation)
        return self._signals[task.text]

    def guesses(self, signals: Signals) -> tuple[list[Guess], bool]:
        """Return the files, likeliest first, and whether the task gave any clue to them."""
        if signals not in self._guesses:
            self._guesses[signals] = self._ranked(signals)
        return self._guesses[signals]

    def blended(self, signals: Signals, opinions: Opinions) -> tuple[list[Guess], bool]:
        """Return what `guesses` does, weighed by the other `opinions` too."""
        guesses, has_clue = self._ranked(signals, opinions.paths)
        if len(self.index.changed) < FEWEST_RECORDS_FOR_LEADS:
            return as_suspects(guesses, opinions), opinions.has_clue
        return blend(guesses, opinions, signals, BLEND), has_clue or opinions.has_clue

    def _ranked(self, signals: Signals, also: Iterable[str] = ()) -> tuple[list[Guess], bool]:
        in_code = self.mentions(signals) if self.mentions else None
        guesses = guess_files(self.index, signals, self.ranking, self.situation.paths, in_code, also)
        return guesses, signals.has_clue or bool(in_code and in_code.has_clue)

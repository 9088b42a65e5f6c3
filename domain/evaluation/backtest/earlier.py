"""What the sessions before a replayed one had edited, and which errors and lint rules they had met."""

from collections import Counter
from collections.abc import Sequence

from singularity.domain.evaluation.backtest.baseline import ClosestRun
from singularity.domain.habits.tuning import SHORTEST_ERROR
from singularity.domain.sessions.errors import constant_part
from singularity.domain.sessions.stretch import Stretch

FEWEST_SESSIONS = 2  # that make an error a known one


class Earlier:
    def __init__(self, stretches: Sequence[Stretch]) -> None:
        self.rules = {finding.rule for stretch in stretches for finding in stretch.findings}
        met = {(constant_part(detour.error), stretch.session) for stretch in stretches for detour in stretch.detours}
        sessions = Counter(error for error, _ in met if len(error) >= SHORTEST_ERROR)
        self.errors = {error for error, count in sessions.items() if count >= FEWEST_SESSIONS}
        self._turns = [turn for stretch in stretches for turn in stretch.turns if turn.edited]
        self._closest = ClosestRun([turn.task for turn in self._turns])

    def closest_run(self, prompt: str) -> set[str]:
        """Return the files that were edited for the most similar earlier prompt."""
        position = self._closest.to(prompt)
        return set() if position is None else set(self._turns[position].edited)

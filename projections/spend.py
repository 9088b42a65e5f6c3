"""What model calls have cost, and how the latest one ended."""

from collections.abc import Iterable

from msgspec import Struct

from singularity.domain.log.envelopes import Logged
from singularity.domain.log.events import ModelAsked


class Spend(Struct, frozen=True):
    calls: int = 0
    dollars: float = 0.0
    latest: ModelAsked | None = None

    def after(self, asked: ModelAsked) -> "Spend":
        latest = self.latest if self.latest and self.latest.at > asked.at else asked
        return Spend(self.calls + 1, self.dollars + asked.dollars, latest)


def fold_spend(spend: Spend, log: Iterable[Logged]) -> Spend:
    for logged in log:
        if isinstance(logged.envelope.event, ModelAsked):
            spend = spend.after(logged.envelope.event)
    return spend


def calls_by_subject(log: Iterable[Logged]) -> dict[str, list[ModelAsked]]:
    calls: dict[str, list[ModelAsked]] = {}
    for logged in log:
        if isinstance(logged.envelope.event, ModelAsked):
            calls.setdefault(logged.envelope.subject, []).append(logged.envelope.event)
    return calls

"""Building route memory from a subject's evidence, and the gate's policy for it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from singularity.domain.gate.policies import Policy
from singularity.domain.habits.learn import learn_habits
from singularity.domain.llm.claims import DroppedClaims
from singularity.domain.llm.port import Model
from singularity.domain.log.events import Figures, Origin
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.routes import Routes
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import Record
from singularity.domain.routes.conditions import conditions_question, same_steps, with_conditions
from singularity.domain.routes.merging import merge
from singularity.domain.routes.replay import Served, figures_of, objections, replay, without_unasked
from singularity.domain.routes.runs import runs_of
from singularity.domain.routes.triggers import Firing, firings
from singularity.domain.workflows.induction import induce

NOTHING_UNASKED = "nothing unasked"
WINDOW = 500  # records


class RouteEvidence:
    """A subject's evidence as route memory sees it."""

    def __init__(self, subject: str, evidence: Evidence) -> None:
        self._subject, self._evidence = subject, evidence
        self._runs = runs_of(evidence.records, induce(evidence.records, subject))
        self.dropped_claims = DroppedClaims()  # a model's claims that failed verification

    def proposals(self, current: Memory, model: Model | None) -> Iterator[tuple[Origin, Memory]]:
        """Yield the routes merged from all runs, then a fallback without the parts that the gate would object to."""
        routes = self._merged(current, model)
        yield "routes", replace(current, routes=routes, evidence=self._evidence.events)
        mended = without_unasked(routes, self._runs[-WINDOW:], self.firings(routes))
        yield "routes, mended", replace(current, routes=mended, evidence=self._evidence.events)

    def policy(self) -> Policy:
        def replayed(memories: Sequence[Memory], _records: Sequence[Record], _window: int) -> list[Figures]:
            return [figures_of(self.served(each.routes), self.firings(each.routes)) for each in memories]

        def objecting(memory: Memory) -> list[str]:
            return objections(self.served(memory.routes), self.firings(memory.routes))

        return Policy(NOTHING_UNASKED, replayed, lambda ours, _theirs: not ours.wrong, {}, WINDOW, objecting)

    def served(self, routes: Routes) -> list[Served]:
        return replay(routes, self._runs[-WINDOW:])

    def firings(self, routes: Routes) -> list[Firing]:
        handed: dict[str, set[str]] = {}
        for run, task in zip(self._runs[-WINDOW:], self.served(routes), strict=True):
            for stretch in run.record.stretches:  # a session is handed one route, for its first task
                handed.setdefault(stretch.session, set(task.kind.warnings if task.kind else ()))
        return firings(routes, self._evidence.stretches, handed)

    def _merged(self, current: Memory, model: Model | None) -> Routes:
        warnings = learn_habits(self._evidence.stretches, self._evidence.records, current.habits).calls.pitfalls
        routes = merge(self._subject, self._runs, warnings, {})
        if not (model and routes.kinds):
            return routes
        answer = model.ask(conditions_question(routes, self._runs))
        merged = merge(self._subject, self._runs, warnings, same_steps(answer, routes, self.dropped_claims))
        return with_conditions(merged, answer, self._runs, self.dropped_claims)

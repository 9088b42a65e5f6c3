"""Building route memory from evidence, a model's wording of its conditions, and the gate's policy for it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from singularity.domain.gate.policies import Policy
from singularity.domain.habits.learn import learn_habits
from singularity.domain.llm.claims import DroppedClaims, own_words, vocabulary
from singularity.domain.llm.port import Answer, Model, ModelQuestion, question
from singularity.domain.llm.replies import require
from singularity.domain.log.events import Figures, Origin
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.routes import Kind, Routes, RouteStep
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import Record
from singularity.domain.routes.merging import merge
from singularity.domain.routes.replay import Served, figures_of, objections, replay, without_unasked
from singularity.domain.routes.runs import RouteRun, runs_of
from singularity.domain.routes.triggers import Firing, firings
from singularity.domain.workflows.induction import induce

NOTHING_UNASKED = "nothing unasked"
WINDOW = 500  # records
EXAMPLES = 3


class RouteEvidence:
    """A subject's evidence as route memory sees it."""

    def __init__(self, subject: str, evidence: Evidence) -> None:
        self._subject, self._evidence = subject, evidence
        workflows = induce(evidence.records, subject, (), evidence.survey.families, any_kind=True)
        self._runs = runs_of(evidence.records, workflows)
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
        pitfalls = learn_habits(self._evidence.stretches, self._evidence.records, current.habits).calls.pitfalls
        warnings = [each for each in pitfalls if each.fix.how not in ("cure", "shell")]  # no command's mistakes
        routes = merge(self._subject, self._runs, warnings, {})
        if not (model and routes.kinds):
            return routes
        answer = model.ask(conditions_question(routes, self._runs))
        merged = merge(self._subject, self._runs, warnings, same_steps(answer, routes, self.dropped_claims))
        return with_conditions(merged, answer, self._runs, self.dropped_claims)


def conditions_question(routes: Routes, runs: Sequence[RouteRun]) -> ModelQuestion:
    """Ask a model to word the optional steps' conditions, and to say which steps differ only in name."""
    tasks = {run.record.id: run.record.task for run in runs}

    def described(kind: Kind) -> dict[str, object]:
        steps = [
            {
                "id": step.id,
                "name": step.name,
                "files": step.files,
                "taken_by": [tasks[record] for record in step.evidence[-EXAMPLES:]],
                "not_taken_by": [tasks[record] for record in kind.evidence if record not in step.evidence][-EXAMPLES:],
            }
            for step in kind.steps
        ]
        return {"kind": kind.name, "steps": steps}

    sources = (record for kind in routes.kinds for record in kind.evidence)
    return question(__package__, "conditions", [described(kind) for kind in routes.kinds], sources=sources)


def same_steps(answer: Answer, routes: Routes, dropped_claims: DroppedClaims) -> dict[str, str]:
    """Map the id of each step that duplicates another to that other's id, for the model's claims that hold."""
    steps = {step.id: (kind.id, set(step.files)) for kind in routes.kinds for step in kind.steps}
    same: dict[str, str] = {}
    for first, *others in filter(None, answer["same"]):
        for other in others:
            with dropped_claims.trying("merge", f"{other} is {first}"):
                require(first in steps and other in steps and first != other, "those are not two steps")
                require(steps[first][0] == steps[other][0], "they are of different kinds")
                require(steps[first][1] & steps[other][1], "they have no file in common")
                require(first not in same and other not in {*same, *same.values()}, "it is in another group")
                same[other] = first
    return same


def with_conditions(routes: Routes, answer: Answer, runs: Sequence[RouteRun], dropped_claims: DroppedClaims) -> Routes:
    """Give optional steps the model's conditions. A condition is only shown: it cannot make a step required."""
    said = {each["step"]: each["condition"] for each in answer["conditions"]}
    tasks = {run.record.id: run.record.task for run in runs}

    def worded(kind: Kind, step: RouteStep) -> RouteStep:
        if step.id in said and not step.required:
            with dropped_claims.trying("condition", said[step.id]):
                known = vocabulary([kind.name, step.name, *step.files, *(tasks[each] for each in kind.evidence)])
                return replace(step, condition=own_words(said[step.id], known))
        return step

    kinds = (replace(kind, steps=tuple(worded(kind, step) for step in kind.steps)) for kind in routes.kinds)
    return replace(routes, kinds=tuple(kinds))

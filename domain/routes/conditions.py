"""A model words the optional steps' conditions, and says which steps differ only in name."""

from collections.abc import Sequence

from msgspec.structs import replace

from singularity.domain.llm.claims import DroppedClaims, own_words, vocabulary
from singularity.domain.llm.port import Answer, ModelQuestion, question
from singularity.domain.llm.refusing import require
from singularity.domain.memory.routes import Kind, Routes, RouteStep
from singularity.domain.routes.runs import RouteRun

EXAMPLES = 3


def conditions_question(routes: Routes, runs: Sequence[RouteRun]) -> ModelQuestion:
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

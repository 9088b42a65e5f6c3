"""What a run stores: its plan, and a result for each attempt. These formats are kept for good.

A field may be added with a default. Any other change needs a new FORMAT.
"""

from collections.abc import Iterable
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct, field

from singularity.domain.base.errors import SingularityError
from singularity.domain.sessions.summary import TokenCounts

FORMAT = 1
NO_MEMORY = "no-memory"  # the setup that others are measured against

Outcome = Literal["passed", "failed", "error"]  # an error says nothing about the agent or its memory
Ending = Literal["finished", "turn limit", "budget limit", "time limit", "error"]
Slot = tuple[str, int]  # a task's id, and which repetition, from 1


class Stored(Struct, frozen=True):
    format: int = FORMAT


class RunPlan(Stored, frozen=True, kw_only=True):
    """What a run is to attempt. A run resumes an unfinished one that has an equal plan."""

    suite: str
    digest: str  # of the chosen tasks, their hidden tests and the suite's settings
    setup: str
    tasks: tuple[str, ...]
    reps: int
    memory: str = ""
    frozen: bool = False
    warnings: str = ""
    graph_version: int | None = None

    def slots(self) -> list[Slot]:
        """Return the attempts to make: every task once before any twice, so that a run cut short is still balanced."""
        return [(task, rep) for rep in range(1, self.reps + 1) for task in self.tasks]


class CheckResult(Struct, frozen=True, kw_only=True):
    command: str
    passed: bool
    status: int | None  # None if it timed out
    seconds: float


class RunSpend(Struct, frozen=True, kw_only=True):
    """What memory's own model calls cost."""

    dollars: float = 0.0
    tokens: int = 0
    calls: int = 0
    failed_calls: int = 0  # memory then did without the model


class Result(Stored, frozen=True, kw_only=True):
    suite: str
    run: str
    setup: str
    task: str
    rep: int
    family: str
    base: str  # the commit's full id
    prompt: str  # the task's own, without what the setup added
    outcome: Outcome
    ending: Ending
    error: str = ""
    checks: tuple[CheckResult, ...] = ()
    files: tuple[str, ...] = ()  # that the agent changed
    dollars: float | None  # the agent's and memory's; None if the client was ended before it could say
    tokens: TokenCounts  # the agent's, with its subagents
    memory: RunSpend = field(default_factory=RunSpend)
    seconds: float  # of the agent, with its hooks or the setup's own search
    model_calls: int
    tool_calls: int
    handed_bytes: int = 0
    model: str
    client_version: str
    session: str
    workspace: str  # paths in the transcript begin with it
    source: str = ""  # the repository that the workspace was made from
    at: float  # when the agent started, in seconds since the epoch

    @property
    def id(self) -> str:
        return f"{self.suite}.{self.run}.{self.task}.{self.rep}"

    @property
    def slot(self) -> Slot:
        return self.task, self.rep

    @property
    def total_tokens(self) -> int:
        return sum(msgspec.structs.astuple(self.tokens), self.memory.tokens)


def outcome_of(ending: Ending, checks: Iterable[CheckResult]) -> Outcome:
    """Return an attempt's outcome.

    An agent that ran out of turns or money is judged by what it left. One that ran out of time has failed.
    """
    if ending == "error":
        return "error"
    return "passed" if ending != "time limit" and all(check.passed for check in checks) else "failed"


def charged(result: Result, spend: RunSpend) -> Result:
    """Return the result with `spend` in place of memory's earlier spend, and its dollars adjusted to match."""
    dollars = None if result.dollars is None else result.dollars - result.memory.dollars + spend.dollars
    return msgspec.structs.replace(result, dollars=dollars, memory=spend)


def standing(results: Iterable[Result]) -> list[Result]:
    """Return the latest result of each attempt. One that ended in an error is made again, and so has several."""
    return list({result.id: result for result in results}.values())


def pending(plan: RunPlan, results: Iterable[Result]) -> list[Slot]:
    """Return the attempts still to make. Retries come last, so that a recurring error holds up nothing else."""
    outcomes = {result.slot: result.outcome for result in results}
    untried = [slot for slot in plan.slots() if slot not in outcomes]
    return untried + [slot for slot in plan.slots() if outcomes.get(slot) == "error"]


S = TypeVar("S", bound=Stored)


def decode(data: bytes, kind: type[S], where: object) -> S:
    try:
        if msgspec.json.decode(data, type=Stored).format > FORMAT:
            raise SingularityError(f"{where} was written by a newer Singularity. Upgrade to read it.")
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise SingularityError(f"{where} is damaged: {error}. Correct or remove it.") from None

"""Running a suite's attempts, or showing their commands in a dry run."""

import shlex
import uuid
from collections.abc import Iterator

from singularity.adapters.evaluation.claude import version_of
from singularity.adapters.evaluation.homes import spend_in
from singularity.adapters.evaluation.runs import Attempt, RunFolder
from singularity.adapters.home.home import Home
from singularity.cli.evaluation.attempting import attempt, command_for
from singularity.cli.evaluation.bench import Bench
from singularity.cli.evaluation.setups.setup import DamagedAttempt
from singularity.cli.evaluation.views import attempt_line
from singularity.cli.output import tell
from singularity.domain.evaluation.results import Result, RunPlan, charged, pending
from singularity.domain.llm.port import ModelError
from singularity.domain.text.redaction import redact

ERRORS_IN_A_ROW = 2  # these stop a run: the login or the API is at fault, and the rest would fail too


def carry_out(bench: Bench, plan: RunPlan, run: RunFolder) -> None:
    """Make the attempts that the run still lacks."""
    version, verb = version_of(bench.claude, bench.environment()), "Resuming" if run.path.exists() else "Starting"
    with bench.workspace.held(), run.held():
        tell(f"{verb} {run.path}, with Claude Code {version}.")
        run.begin(plan)
        _go_through(bench, plan, run, version)


def _go_through(bench: Bench, plan: RunPlan, run: RunFolder, version: str) -> None:
    tasks = {task.id: task for task in bench.tasks}
    slots, total = pending(plan, run.results()), len(plan.slots())
    for earlier in run.attempts():  # an interruption may have come between a result and its lesson
        _learn(bench, run, earlier)
    errors = 0
    for number, (task, rep) in enumerate(slots, start=total - len(slots) + 1):
        result = attempt(bench, run, tasks[task], rep, version)
        run.add(result)
        result = _learn(bench, run, Attempt(result, run.folder(result.slot)))
        tell(f"[{number}/{total}] {attempt_line(result)}")
        errors = errors + 1 if result.outcome == "error" else 0
        if errors == ERRORS_IN_A_ROW:
            return


def _learn(bench: Bench, run: RunFolder, finished: Attempt) -> Result:
    """Let the setup learn from an attempt, and add the cost to its result, which is saved first to keep paid work."""
    payer, result = Home(finished.folder.home), finished.result
    try:
        bench.setup.learn(finished, payer)
    except (ModelError, DamagedAttempt) as error:
        tell(f"Warning: memory could not learn from {result.task}, rep {result.rep}. {error}")
    if (spend := spend_in(payer)).calls > result.memory.calls:
        run.amend(result := charged(result, spend))
    return result


def rehearse(bench: Bench, plan: RunPlan, run: RunFolder) -> Iterator[dict[str, object]]:
    """Yield the command of each attempt that the run lacks. A real attempt differs only in its session id."""
    variables = [redact(f"{name}={value}") for name, value in bench.variables().items()]
    for task, rep in pending(plan, run.results()):
        folder = run.folder((task, rep))
        command = command_for(bench, folder, str(uuid.uuid4()))
        place, stdin = shlex.quote(str(bench.workspace.path)), shlex.quote(str(folder.input))
        line = f"cd {place} && {shlex.join(['env', *variables, *command])} < {stdin}"
        yield {"task": task, "rep": rep, "command": command, "settings": bench.setup.hooks(folder), "line": line}

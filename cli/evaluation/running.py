"""Running a suite, or a dry run. Each attempt gets a fresh workspace, the agent, and only then the hidden tests."""

import json
import shlex
import subprocess
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress

from singularity.adapters.evaluation import processes
from singularity.adapters.evaluation.claude import hook_texts, keep_transcript, version_of
from singularity.adapters.evaluation.homes import spend_in
from singularity.adapters.evaluation.runs import Attempt, AttemptFolder, RunFolder
from singularity.adapters.git.process import GitError
from singularity.adapters.home.files import make_private_folder
from singularity.adapters.home.home import Home
from singularity.adapters.home.removing import remove_tree
from singularity.adapters.transcripts import read
from singularity.cli.evaluation.bench import Bench
from singularity.cli.evaluation.setups.setup import DamagedAttempt
from singularity.cli.evaluation.views import attempt_line
from singularity.cli.output import tell
from singularity.domain.base.errors import SingularityError
from singularity.domain.evaluation.client import ClientAnswer, answer_of, arguments
from singularity.domain.evaluation.results import CheckResult, Result, RunPlan, charged, outcome_of, pending
from singularity.domain.evaluation.suite import SuiteTask
from singularity.domain.llm.port import ModelError
from singularity.domain.sessions.summary import Summary, summarise
from singularity.domain.text.redaction import redact

ERRORS_IN_A_ROW = 2  # these stop a run: the login or the API is at fault, and the rest would fail too
PYTHON = "{python}"  # in a check, the interpreter that runs Singularity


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


def command_for(bench: Bench, folder: AttemptFolder, session: str) -> list[str]:
    settings = ["--settings", str(folder.settings)] if bench.setup.hooks(folder) else []
    return [bench.claude, *arguments(bench.file.suite.agent, session), *settings]


def attempt(bench: Bench, run: RunFolder, task: SuiteTask, rep: int, client_version: str) -> Result:
    folder, session = run.folder((task.id, rep)), str(uuid.uuid4())
    remove_tree(folder.path)  # of a try that was interrupted, or ended in an error
    make_private_folder(folder.path)
    with bench.workspace.at(task.base):
        began = time.monotonic()
        added = bench.setup.brief(task.prompt, bench.workspace.path, folder)
        # Hooks count in the agent's time, so a setup without them is timed here. Copying a home for hooks is not timed.
        searched = 0.0 if bench.setup.hooks(folder) else time.monotonic() - began
        folder.input.write_bytes("\n\n".join(filter(None, (task.prompt, added))).encode())
        at = time.time()
        answer, summary, seconds = _ask_agent(bench, folder, session)
        files: tuple[str, ...] = ()
        try:
            patch, files = bench.workspace.changes(task.base)
            folder.diff.write_bytes(patch)
        except GitError as error:
            answer = ClientAnswer("error", answer.dollars, f"The agent's change cannot be read: {error}")
        checks = () if answer.ending == "error" else tuple(_check(bench, task, folder))
    bench.setup.debrief(folder)
    spend = spend_in(Home(folder.home))
    # Without hooks of the setup's own, whatever a hook said came from another tool.
    handed = "\n\n".join(filter(None, (added, *(hook_texts(folder) if bench.setup.hooks(folder) else ()))))
    return Result(
        suite=bench.file.suite.name,
        run=run.path.name,
        setup=run.plan().setup,
        task=task.id,
        rep=rep,
        family=task.family,
        base=task.base,
        prompt=task.prompt,
        outcome=outcome_of(answer.ending, checks),
        ending=answer.ending,
        error=answer.error,
        checks=checks,
        files=files,
        dollars=None if answer.dollars is None else answer.dollars + spend.dollars,
        tokens=summary.tokens,
        memory=spend,
        seconds=round(seconds + searched, 3),
        model_calls=summary.messages,
        tool_calls=summary.tool_calls,
        handed_bytes=folder.hand_over.write_bytes(handed.encode(errors="replace")),
        model=bench.file.suite.agent.model,
        client_version=client_version,
        session=session,
        workspace=bench.workspace.path.as_posix(),
        source=bench.source.as_posix(),
        at=at,
    )


def _ask_agent(bench: Bench, folder: AttemptFolder, session: str) -> tuple[ClientAnswer, Summary, float]:
    if hooks := bench.setup.hooks(folder):
        folder.settings.write_text(json.dumps(hooks, indent=2))
    command, environment = command_for(bench, folder, session), bench.environment()
    limit = bench.file.suite.agent.timeout_seconds
    with folder.input.open("rb") as stdin, folder.answer.open("wb") as out, folder.stderr.open("wb") as errors:
        ended = processes.run(command, bench.workspace.path, environment, limit, stdin=stdin, stdout=out, stderr=errors)
    keep_transcript(session, environment, folder)
    summary = Summary()
    with suppress(SingularityError, FileNotFoundError):  # no transcript means no messages, which is judged below
        summary = summarise(read(folder.transcript))
    complaint = folder.stderr.read_bytes().decode(errors="replace")
    return answer_of(ended.status, folder.answer.read_bytes(), complaint, summary.messages), summary, ended.seconds


def _check(bench: Bench, task: SuiteTask, folder: AttemptFolder) -> Iterator[CheckResult]:
    bench.workspace.put(bench.file.hidden_files(task))
    python = subprocess.list2cmdline([sys.executable]) if sys.platform == "win32" else shlex.quote(sys.executable)
    limit = bench.file.suite.check_timeout_seconds
    with folder.checks.open("ab", buffering=0) as log:
        for command in task.checks:
            log.write(f"$ {command}\n".encode())
            line = command.replace(PYTHON, python)
            status, seconds = processes.run(
                line, bench.workspace.path, bench.environment(), limit, stdout=log, stderr=log
            )
            yield CheckResult(command=command, passed=status == 0, status=status, seconds=seconds)

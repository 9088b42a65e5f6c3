"""Revising the graph by a model's reading of an attempt. Only the attempt's own files and commands are accepted."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import asdict, replace

from singularity.domain.evaluation.graph.choosing import LONGEST_TASK, within_reach
from singularity.domain.evaluation.graph.graph import Graph, GraphStep
from singularity.domain.evaluation.results import Result
from singularity.domain.evaluation.scripts import Script, script_of, went_well
from singularity.domain.llm.claims import LONGEST_NAME, DroppedClaims
from singularity.domain.llm.port import Answer, ModelQuestion, question
from singularity.domain.llm.replies import require
from singularity.domain.sessions.roots import Roots
from singularity.domain.sessions.safety import is_local
from singularity.domain.sessions.test_output import readable
from singularity.domain.sessions.transcript import Call, Entry
from singularity.domain.text.quoting import plain
from singularity.domain.text.redaction import redact, redact_command

LONGEST_TEXT, LONGEST_OUTPUT = 300, 500
MOST_CHANGES, MOST_FAILURES = 12, 12  # for one attempt
MOST_IN_A_LIST = 8  # of a step; the latest stay


class Account(NamedTuple):
    """What the model is told of an attempt. Of the hidden tests, it learns only whether they passed."""

    script: Script
    passed: bool
    read: tuple[str, ...]
    failures: tuple[tuple[str, str], ...]  # commands, each with the end of its output


def account_of(result: Result, diff: str, transcript: Iterable[Entry]) -> Account:
    calls, roots = [entry for entry in transcript if isinstance(entry, Call)], Roots([result.workspace])
    read = (roots.relative(call.path) for call in calls if call.kind == "read" and call.outcome == "ok")
    failures = [
        (redact_command(roots.shorten(call.text)), roots.shorten(redact(readable(call.output)))[-LONGEST_OUTPUT:])
        for call in calls
        if call.kind == "shell" and not went_well(call)
    ]
    script, passed = script_of(result, diff, calls), result.outcome == "passed"
    return Account(script, passed, tuple(dict.fromkeys(filter(None, read))), tuple(failures[:MOST_FAILURES]))


def question_about(account: Account, graph: Graph) -> ModelQuestion:
    script = account.script
    near = within_reach(script.prompt, graph)
    material = {
        "task": script.prompt[:LONGEST_TASK],
        "passed": account.passed,
        "files_changed": script.files,
        "files_read": account.read,
        "commands_that_passed": [command for command in script.commands if len(command) <= LONGEST_TEXT],
        "commands_that_failed": [{"command": plain(c, LONGEST_TEXT), "output": out} for c, out in account.failures],
        "steps": list(map(asdict, near)),
        "other_steps": [step.name for step in graph.steps if step not in near],
        "diff": script.diff,
    }
    return question(__package__, "propose", material)


def revised(graph: Graph, account: Account, answer: Answer) -> Graph:
    """Return the graph's next version, with those of the model's changes that the attempt supports."""
    dropped_claims, steps = DroppedClaims(), {step.name.casefold(): step for step in graph.steps}
    follows: dict[str, Sequence[str]] = {}
    for number, change in enumerate(answer["changes"]):
        with dropped_claims.trying("step", name := _text(change["name"], LONGEST_NAME)):
            require(number < MOST_CHANGES, "there are too many changes")
            step = steps.get(key := name.casefold()) or GraphStep(name=name, when=_text(change["when"]))
            require(step.name and step.when, "it has no name or no condition")
            step = replace(step, avoid=_joined(step.avoid, map(_text, change["avoid"])))
            if account.passed:
                steps[key], follows[key] = _taken(step, change, account, dropped_claims), change["after"]
            else:
                require(step.avoid, "a failed attempt teaches only what to avoid")
                steps[key] = step
    for key, names in follows.items():  # last, as an edge may lead to a step that the same answer adds
        for name in names:
            with dropped_claims.trying("edge", f"{steps[key].name} after {name}"):
                earlier = _text(name, LONGEST_NAME).casefold()
                require(earlier in steps and earlier != key, "there is no such other step")
                steps[key] = replace(steps[key], after=_joined(steps[key].after, [steps[earlier].name]))
    return Graph(
        steps=tuple(steps.values()), attempts=(*graph.attempts, account.script.id), dropped=dropped_claims.dropped
    )


def _taken(step: GraphStep, change: dict[str, Any], account: Account, dropped_claims: DroppedClaims) -> GraphStep:
    files, commands = [], []
    for path in change["files"]:
        with dropped_claims.trying("file", path):
            require(path in (*account.script.files, *account.read), "the attempt neither changed nor read it")
            files.append(path)
    for command in change["commands"]:
        with dropped_claims.trying("command", command):
            require(command in account.script.commands, "it did not pass in the attempt")
            require(is_local(command), "it destroys, bypasses or publishes something")
            commands.append(command)
    require(files or commands, "it has no file or command of the attempt's own")
    return replace(
        step,
        when=_text(change["when"]) or step.when,
        how=_text(change["how"]) or step.how,
        files=_joined(step.files, files),
        commands=_joined(step.commands, commands),
    )


def _text(claim: str, limit: int = LONGEST_TEXT) -> str:
    return plain(redact(claim), limit)


def _joined(known: Sequence[str], new: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (*known, *new))))[-MOST_IN_A_LIST:]

"""A shell call as the commands that it ran, each with its own outcome.

One exit status and one output must do for a whole line. A command is called passed or failed only where the
two leave no doubt.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from singularity.domain.quoting import ELLIPSIS, plain
from singularity.domain.redaction import redact_command
from singularity.domain.sessions import verdicts
from singularity.domain.sessions.errors import error_line, tally_line
from singularity.domain.sessions.findings import findings_in
from singularity.domain.sessions.purposes import purpose_of
from singularity.domain.sessions.roots import Roots, resolve
from singularity.domain.sessions.shell import Joint, Simple, Split
from singularity.domain.sessions.stretch import Result
from singularity.domain.sessions.transcript import Call
from singularity.domain.sessions.words import arguments_to, from_program, git_action, unquoted, without_code

LONGEST_COMMAND = 240
PREPARING = {"source", ".", "export"}
NEVER_RAN = "<tool_use_error>"  # the agent cancelled the call, or found it malformed
HEAD_LINES = 10
BRIEF_OUTPUT = 3  # lines
KEEP_THE_END = {"tail", "tee", "cat"}  # filters after which a tool's last words are still there
MATCHES_RED = re.compile(r"(?i)fail|test result:?(?:$|['\"|\\])")  # a pattern; cargo begins every summary so


@dataclass
class Step:
    simple: Simple
    text: str  # fit to be stored
    purpose: str
    cwd: str  # absolute; "" if unknown
    folder: str | None  # None outside the work tree
    filters: list[Simple] = field(default_factory=list)
    outcome: Result | Literal["refused"] = "unknown"
    summary: Result = "unknown"  # of the tests that it ran


def steps_of(call: Call, output: str, roots: Roots, split: Split) -> list[Step]:
    """`output` is the call's, made readable."""
    steps = _laid_out(split(call.text), call.cwd, roots)
    if call.outcome == "refused":
        for step in steps:
            step.outcome = "refused"
    elif steps and call.outcome != "unknown" and not output.startswith(NEVER_RAN):
        _judge(steps, output, flagged=call.outcome == "failed")
    return steps


def _laid_out(simples: Sequence[Simple], cwd: str, roots: Roots) -> list[Step]:
    steps: list[Step] = []
    folders = [cwd]  # one for each subshell
    prepared: list[str] = []  # `source env && test` is one command: the test alone would not pass
    for simple in simples:
        folders = [*folders, *[folders[-1]] * simple.depth][: simple.depth + 1]
        words = without_code(simple.words) if simple.parsed else [*without_code(simple.words[0].split()[:1]), ELLIPSIS]
        if simple.joint == "|" and steps:
            steps[-1].filters.append(simple)
        elif words[0] in ("cd", "pushd", "popd"):
            folders[-1] = _entered(folders[-1], simple.words, roots)
        elif words[0] in PREPARING:
            prepared += [*words, "&&"]
        elif from_program(words):
            here = folders[-1]
            if (to_git := arguments_to("git", simple.words)) and to_git[0] == "-C" and to_git[1:]:
                here = resolve(here, unquoted(to_git[1]))
            folder = roots.relative(here) if here else None
            line = " ".join([*prepared, *words, *[ELLIPSIS] * bool(simple.stdin and words[-1] != ELLIPSIS)])
            text = plain(redact_command(roots.shorten(line, folder or "")), LONGEST_COMMAND)
            steps.append(Step(simple, text, purpose_of(text), here, folder))
    return steps


def _entered(cwd: str, words: Sequence[str], roots: Roots) -> str:
    target = unquoted(words[-1]) if words[1:] else ""
    if "--show-toplevel" in target and (inside := roots.relative(cwd)) is not None:
        target = "/".join([".."] * len(inside.split("/"))) if inside else "."
    return resolve(cwd, target)


def _judge(steps: list[Step], output: str, *, flagged: bool) -> None:
    acting = [step for step in steps if step.purpose != "look"]
    tester = _tester(acting)
    summary = verdicts.summary_of(output, asked_for_tests=bool(tester and tester.purpose == "test"))
    joints: list[Joint] = [step.simple.joint for step in steps]
    hidden = [step for i, step in enumerate(steps) if step.filters or {";", "||"} & set(joints[i + 1 :])]
    suspects = acting if flagged else [step for step in acting if step in hidden]

    if flagged or (suspects and verdicts.shows_failure(output)):
        culprit = _culprit(steps, suspects, output, tester if summary == "failed" else None)
        if culprit:
            culprit.outcome = "failed"
            _pass_those_before(steps, steps.index(culprit))
    else:
        for step in steps:
            was_run = step.simple.joint != "||"
            heard_out = all(pipe.words[0] in KEEP_THE_END for pipe in step.filters) and not step.simple.writes
            if was_run and (step not in hidden or (heard_out and step.purpose != "test")):
                step.outcome = "passed"
        if tester and summary == "unknown" and verdicts.NO_TESTS.search(output):
            tester.outcome = "unknown"

    if tester and summary != "unknown":
        tester.summary = summary
        if summary == "failed":
            tester.outcome = "failed"
        elif tester.outcome == "unknown" and not flagged and not _may_hide_red(tester, output):
            tester.outcome = "passed"


def _tester(acting: list[Step]) -> Step | None:
    """The step to which a test summary in the output would belong."""
    for purposes in (("test",), ("lint", "build", "other")):
        if found := [step for step in acting if step.purpose in purposes]:
            return found[-1]
    return _committing(acting)  # a commit hook may run tests


def _committing(steps: list[Step]) -> Step | None:
    return next((step for step in steps if git_action(step.simple.words)[:1] == ["commit"]), None)


def _culprit(steps: list[Step], suspects: list[Step], output: str, red: Step | None) -> Step | None:
    if red:
        return red
    error = error_line(output)
    if "cd:" in error:
        return None  # the line stopped before any of its steps
    if len(steps) == 1:
        return steps[0]
    if any(step.purpose == "look" and error.startswith(step.simple.words[0] + ":") for step in steps):
        return None
    if len(suspects) == 1:
        is_last = steps[-1] is suspects[0]
        return suspects[0] if is_last or verdicts.shows_failure(output) else None
    linters = [step for step in suspects if step.purpose in ("lint", "types")]
    if linters and (reported := findings_in(output)):
        purpose = "types" if reported[0].linter in ("tsc", "mypy") else "lint"
        return next((step for step in linters if step.purpose == purpose), linters[0])
    if len(linters) == 1 and tally_line(output):
        return linters[0]
    if all(step.purpose == "git" for step in suspects) and "hint:" not in output and not error.startswith("fatal:"):
        return _committing(suspects)
    if "not found" in error or "unrecognized" in error:
        named = error.replace(":", " ").split()
        return next((step for step in suspects if step.simple.words[0] in named), None)
    # Had a build or a test run passed before the failure, there would be more to read.
    heavy = (step for step in suspects if step.purpose in ("build", "test"))
    return next(heavy, None) if len(output.splitlines()) <= BRIEF_OUTPUT and not linters else None


def _pass_those_before(steps: list[Step], failed: int) -> None:
    """`a && b` reaches b only if a passed."""
    for position in range(failed - 1, -1, -1):
        if steps[position + 1].simple.joint != "&&" or steps[position].purpose == steps[failed].purpose == "test":
            return  # of two test runs, either may have been the red one
        if not steps[position].filters:
            steps[position].outcome = "passed"


def _may_hide_red(step: Step, output: str) -> bool:
    """Go and cargo sum up each package alone, so a green line that `head` or `grep` let through proves little."""
    lines = output.splitlines()
    by_package = any(line.startswith(("ok ", "ok\t", "test result:")) for line in lines)
    return by_package and not all(_lets_red_through(pipe, len(lines)) for pipe in step.filters)


def _lets_red_through(pipe: Simple, lines_shown: int) -> bool:
    program, *rest = pipe.words
    if program == "head":
        limit = next((int(word.lstrip("-n")) for word in rest if word.lstrip("-n").isdecimal()), HEAD_LINES)
        return lines_shown < limit
    inverted = any(word.startswith("-") and "v" in word for word in rest)
    return program in KEEP_THE_END or inverted != bool(MATCHES_RED.search(" ".join(rest)))

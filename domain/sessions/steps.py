"""A shell call as the commands that it ran, each with its own outcome.

One exit status and one output must do for a whole line. A command is called passed or failed only where the
two leave no doubt.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Literal

from singularity.domain.sessions import pipes, test_output
from singularity.domain.sessions.errors import error_line, tally_line
from singularity.domain.sessions.findings import findings_in
from singularity.domain.sessions.roots import Roots, resolve
from singularity.domain.sessions.runners import RUNNERS
from singularity.domain.sessions.shell import Joint, Simple, Split
from singularity.domain.sessions.stretch import Result
from singularity.domain.sessions.transcript import Call
from singularity.domain.text.purposes import FINISHING, asks_for_tests, purpose_of, runs_no_tests
from singularity.domain.text.quoting import ELLIPSIS, plain
from singularity.domain.text.redaction import redact_command
from singularity.domain.text.shell_words import (
    arguments_to,
    from_program,
    git_action,
    name_of,
    unquoted,
    without_code,
    without_launchers,
)

LONGEST_COMMAND = 240
PREPARING = {"source", ".", "export"}
NEVER_RAN = "<tool_use_error>"  # the agent cancelled the call, or found it malformed
BRIEF_OUTPUT = 3  # lines


@dataclass
class ShellCommand:
    simple: Simple
    text: str  # fit to be stored
    purpose: str
    cwd: str  # absolute; "" if unknown
    folder: str | None  # None outside the work tree
    filters: list[Simple] = field(default_factory=list)
    outcome: Result | Literal["refused"] = "unknown"
    summary: Result = "unknown"  # what a test runner's summary in the output says
    runners: frozenset[str] = frozenset()  # whose summary that is
    tests: Result = "unknown"  # what it proves, all things considered
    seconds: int = 0  # see `stretch.Command`
    timed_with: int = 0
    seemed_fine: bool = False
    found_no_tests: bool = False  # and still ended well


def steps_of(call: Call, output: str, roots: Roots, split: Split) -> list[ShellCommand]:
    """Return the call's commands with their outcomes. `output` is the call's output, made `readable`."""
    steps = _laid_out(split(call.text), call.cwd, roots)
    if call.outcome == "refused":
        for step in steps:
            step.outcome = "refused"
    elif steps and call.outcome != "unknown" and not output.startswith(NEVER_RAN):
        _judge(steps, output, flagged=call.outcome == "failed", cut_short=call.cut_short)
    _time(steps, call)
    return steps


def stored_text(words: Sequence[str], roots: Roots, folder: str) -> str:
    """Return words that hold no code as a line that may be stored."""
    return plain(redact_command(roots.shorten(" ".join(words), folder)), LONGEST_COMMAND)


def _time(steps: Sequence[ShellCommand], call: Call) -> None:
    """Give the call's time to its last working command, unless the call also waits or does anything but finish work."""
    working = [step for step in steps if step.purpose != "look" or step.simple.words[0] == "sleep"]
    if working and all(step.purpose in FINISHING for step in working):
        working[-1].seconds, working[-1].timed_with = ceil(call.seconds), len(working) - 1


def _laid_out(simples: Sequence[Simple], cwd: str, roots: Roots) -> list[ShellCommand]:
    steps: list[ShellCommand] = []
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
            line = [*prepared, *words, *[ELLIPSIS] * bool(simple.stdin and words[-1] != ELLIPSIS)]
            text = stored_text(line, roots, folder or "")
            steps.append(ShellCommand(simple, text, purpose_of(text), here, folder))
    return steps


def _entered(cwd: str, words: Sequence[str], roots: Roots) -> str:
    target = unquoted(words[-1]) if words[1:] else ""
    if "--show-toplevel" in target and (inside := roots.relative(cwd)) is not None:
        target = "/".join([".."] * len(inside.split("/"))) if inside else "."
    return resolve(cwd, target)


def _judge(steps: list[ShellCommand], output: str, *, flagged: bool, cut_short: bool) -> None:
    acting = [step for step in steps if step.purpose != "look"]
    tester = _tester(acting)
    is_asked = bool(tester and tester.purpose == "test" and asks_for_tests(tester.text))
    report = test_output.report_of(output if tester else "", asked_for_tests=is_asked)
    joints: list[Joint] = [step.simple.joint for step in steps]
    hidden = [step for i, step in enumerate(steps) if step.filters or {";", "||"} & set(joints[i + 1 :])]
    if flagged and pipes.ends_in_a_search(steps[-1].filters) and len(output.splitlines()) <= 1:
        return  # all that is known is that the search found nothing
    suspects = acting if flagged else [step for step in acting if step in hidden]
    went_wrong = flagged or bool(suspects and test_output.shows_failure(output))
    if report.result == "passed" and (later := _failed_after_tests(suspects, tester, output)):
        went_wrong, suspects = True, later
    ending = _ending(tester, steps, report, output) if tester and tester in hidden else report.result
    went_wrong |= ending == "failed"

    culprit = _culprit(steps, suspects, output, tester if ending == "failed" else None) if went_wrong else None
    if culprit:
        culprit.outcome = "failed"
        _pass_those_before(steps, steps.index(culprit))
    elif not went_wrong:
        for step in steps:
            heard_out = pipes.keeps_the_end(step.filters) and not (step.simple.writes or cut_short)
            if step.simple.joint != "||" and (step not in hidden or (heard_out and step.purpose != "test")):
                step.outcome = "passed"
            step.seemed_fine = step.outcome == "unknown" and step.simple.joint != "||" and step.purpose != "test"

    if tester and report.result != "unknown":
        tester.summary, tester.runners = report
        is_blameless = (ending == "passed" and not went_wrong) or culprit not in (None, tester)
        if report.result == "failed":
            tester.outcome = "failed"
        elif tester in hidden and tester.outcome != "failed":
            is_sure = is_blameless and not cut_short and _saw_it_finish(tester, output)
            tester.outcome = "passed" if is_sure else "unknown"
    for step in acting:
        _weigh_as_proof(step, output, report, cut_short=cut_short)


def _tester(acting: list[ShellCommand]) -> ShellCommand | None:
    """Return the step to which a test summary in the output would belong."""
    able = [step for step in acting if not runs_no_tests(step.text)]
    for purposes in (("test",), ("lint", "build", "other"), ("setup", "generate", "format", "types")):
        if found := [step for step in able if step.purpose in purposes]:
            return found[-1]
    return _committing(acting)  # a commit hook may run tests


def _failed_after_tests(suspects: list[ShellCommand], tester: ShellCommand | None, output: str) -> list[ShellCommand]:
    """Return the checks that follow a green test run, if a complaint follows its summary."""
    following = suspects[suspects.index(tester) + 1 :] if tester and tester in suspects else []
    checks = [step for step in following if step.purpose in ("lint", "types", "build")]
    return checks if checks and test_output.COMPLAINED.search(test_output.after_green(output)) else []


def _ending(tester: ShellCommand, steps: list[ShellCommand], report: test_output.Report, output: str) -> Result:
    """Return how a run whose exit status is hidden ended. A wrapper may report a failure after a green summary."""
    if report.result != "passed":
        return report.result
    said = test_output.last_word(output)
    is_wrapped = report.runners.isdisjoint(map(name_of, without_launchers(tester.simple.words)[:1]))
    if is_wrapped and tester is steps[-1]:
        return said
    return "unknown" if said == "failed" else "passed"  # a test or a later command may have printed it


def _saw_it_finish(tester: ShellCommand, output: str) -> bool:
    """Say whether a green summary is the last word of a run whose exit status is hidden."""
    may_have_been_ended = any(word in ("timeout", "gtimeout") for word in tester.simple.words)
    if may_have_been_ended and any(RUNNERS[name].in_parts for name in tester.runners):
        return False
    return not pipes.may_hide_red(tester.filters, tester.runners, output)


def _weigh_as_proof(step: ShellCommand, output: str, report: test_output.Report, *, cut_short: bool) -> None:
    """Set what a step says of the tests. Without a summary, only a test command's own exit status can speak."""
    is_test = step.purpose == "test" and (step.summary != "unknown" or asks_for_tests(step.text))
    if step.summary == "failed" or (is_test and report.result == "failed" and step.outcome == "unknown"):
        step.tests = "failed"  # of two test runs, either may have been the red one
    elif step.outcome == "failed":
        has_started = step.summary == "passed" or not test_output.NEVER_STARTED.search(output)
        # A search may have picked an error out of what a passing suite logged.
        step.tests = "failed" if is_test and has_started and pipes.keeps_the_end(step.filters) else "unknown"
    elif step.outcome != "passed" or cut_short:
        return
    elif step.summary == "passed":
        step.tests = "passed"
    elif is_test and report.result == "unknown" and test_output.NO_TESTS.search(output):
        step.outcome = "unknown"  # it must not be learned as the command that works
        step.found_no_tests = True
    elif is_test and not step.simple.writes and not test_output.shows_failure(output):
        step.tests = "passed"


def _committing(steps: list[ShellCommand]) -> ShellCommand | None:
    return next((step for step in steps if git_action(step.simple.words)[:1] == ["commit"]), None)


def _culprit(
    steps: list[ShellCommand], suspects: list[ShellCommand], output: str, red: ShellCommand | None
) -> ShellCommand | None:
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
        return suspects[0] if is_last or test_output.shows_failure(output) else None
    linters = [step for step in suspects if step.purpose in ("lint", "types")]
    if linters and (reported := findings_in(output)):
        purpose = "types" if reported[0].linter in ("tsc", "mypy", "ty") else "lint"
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


def _pass_those_before(steps: list[ShellCommand], failed: int) -> None:
    """Mark the commands chained before the failed one as passed: `a && b` reaches b only if a passed."""
    for position in range(failed - 1, -1, -1):
        if steps[position + 1].simple.joint != "&&" or steps[position].purpose == steps[failed].purpose == "test":
            return  # of two test runs, either may have been the red one
        if not steps[position].filters:
            steps[position].outcome = "passed"

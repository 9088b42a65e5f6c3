"""Judging a run by what it printed, because a pipe hides its exit status.

Hooks import this only once a trigger has matched: standard library only.
"""

from __future__ import annotations

import re

from singularity.domain.quoting import uncoloured

TYPE_CHECKING = False
if TYPE_CHECKING:
    from singularity.domain.sessions.stretch import Result

LONGEST_LINE = 1_000
SOME = r"[1-9]\d*"

# Only a runner's own summary counts: a passing suite may well log "Item 3 failed".
RED_SUMMARIES = (
    rf"[= ]*(?:\d+ \w+, )*{SOME} (?:failed|errors?)(?:, \d+ \w+)* in [\d.]+ ?s",  # pytest
    r"FAILED \((?:failures|errors|unexpected successes)=",  # unittest
    rf" *(?:Tests|Test Suites|Test Files):? +.*\b{SOME} failed",  # jest, vitest
    rf" *{SOME} (?:fail|failing)$|[#ℹ] fail {SOME}$",  # bun, mocha, node
    r"FAIL(?:$|\t| +\S+ +(?:[\d.]+s$|\[))| *--- FAIL: ",  # go
    rf"test result: FAILED| *Summary \[.*\b{SOME} failed",  # cargo, nextest
    rf"\d+ examples?, (?:{SOME} failures?|.*{SOME} errors? occurred)",  # rspec
    rf"Tests run: \d+, Failures: (?:{SOME}|0, Errors: {SOME})",  # maven
    rf"\d+ tests? completed, {SOME} failed|> Task \S*:\w*[tT]est FAILED",  # gradle
    rf"Failed! +- Failed:|Test Run Failed|Test summary: total: \d+[,;] failed: {SOME}",  # dotnet
)
GREEN_SUMMARIES = (
    rf"[= ]*{SOME} passed(?:, \d+ \w+)* in [\d.]+ ?s",
    rf"Ran {SOME} tests? in [\d.]+s\s+OK\b",
    rf" *Tests:? +(?:\d+ (?:skipped|todo), )*{SOME} passed",
    rf" *0 fail$| *{SOME} passing \(|[#ℹ] fail 0$",
    r"ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?!.*no tests to run)",
    rf"test result: ok\. {SOME} passed| *Summary \[.*\b{SOME} passed",
    rf"{SOME} examples?, 0 failures",
    rf"Tests run: {SOME}, Failures: 0, Errors: 0",
    r"Passed! +- Failed: +0|Test Run Successful|Test summary: total: \d+[,;] failed: 0",
)
# Maven and Gradle can end with this line alone, which says nothing of tests unless tests were asked for.
BUILD_PASSED = re.compile(r"^BUILD SUCCESS", re.MULTILINE)
RED = re.compile(f"^(?:{'|'.join(RED_SUMMARIES)})", re.MULTILINE)
GREEN = re.compile(f"^(?:{'|'.join(GREEN_SUMMARIES)})", re.MULTILINE)
# A suite that could not be loaded is red too, but counts errors or files.
FAILED_TEST = re.compile(
    rf"^(?! *Test (?:Suites|Files)).*\b{SOME} (?:failed|failing|failures?)\b|^ *--- FAIL: |^FAILED \(failures=",
    re.MULTILINE,
)
NO_TESTS = re.compile(r"no tests (?:ran|to run|found)|Ran 0 tests|No test files found", re.IGNORECASE)

# What task runners and shells print when the command under them fails.
GAVE_UP = re.compile(
    r"^(?:error: (?:script|Recipe) .*(?:exited with|failed)|error Command failed|ERROR .*failed|npm (?:ERR!|error)"
    r"| *ELIFECYCLE|make(?:\[\d+\])?: \*\*\*|task: Failed|BUILD FAIL|Build FAILED|husky - .*failed)"
    r"|^\S+:.*\bcommand not found\b",
    re.MULTILINE,
)
# What tools print when they fail, and what a passing test may also log.
COMPLAINED = re.compile(
    rf"^(?:(?:error|fatal)(?:\[\w+\])?: |Found {SOME} errors?(?! \(\d+ fixed, 0)|{SOME} issues:"
    rf"|✖ \d+ problems? \({SOME}|Traceback \(most|(?:E +)?\w+Error: |Would reformat|For more information, try"
    r"|\S+\.go:\d+:\d+: |\S+ error TS\d+|\S+: No module named)",
    re.MULTILINE,
)
TASK_LABEL = re.compile(r"^(?:\[[\w:.-]+\] |[@\w/-]+:[\w:-]+[a-z]: )", re.MULTILINE)


def readable(output: str) -> str:
    """The output without colours, endless lines, or the labels that task runners put before each line."""
    lines = (line[:LONGEST_LINE].rstrip() for line in uncoloured(output).splitlines())
    return TASK_LABEL.sub("", "\n".join(lines))


def summary_of(output: str, *, asked_for_tests: bool = False) -> Result:
    """What the test runners' summaries in a readable output say. One red summary outweighs any green ones."""
    if RED.search(output):
        return "failed"
    return "passed" if GREEN.search(output) or (asked_for_tests and BUILD_PASSED.search(output)) else "unknown"


def a_test_failed(output: str) -> bool:
    """Whether tests really ran, and one of them was red."""
    return summary_of(output) == "failed" and bool(FAILED_TEST.search(output))


def shows_failure(output: str) -> bool:
    summary = summary_of(output)
    if summary == "failed" or GAVE_UP.search(output):
        return True
    return summary == "unknown" and bool(COMPLAINED.search(output))

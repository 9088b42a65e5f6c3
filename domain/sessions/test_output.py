"""Judging a run by what it printed, because a pipe hides its exit status."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.sessions.runners import GRADLE_TEST, RUNNERS, SOME
from singularity.domain.text.quoting import uncoloured

if TYPE_CHECKING:
    from singularity.domain.sessions.stretch import Result

LONGEST_LINE = 1_000
LINE_START = r"^[ \t]*+(?:[^\x00-\x7f]{1,2} ++)?+"


def _any_of(patterns: dict[str, str]) -> re.Pattern[str]:
    either = "|".join(f"(?P<{name}>{pattern})" for name, pattern in patterns.items())
    return re.compile(f"{LINE_START}(?:{either})", re.MULTILINE)


GREEN = _any_of({name: runner.green for name, runner in RUNNERS.items()})
RED = _any_of({name: runner.red for name, runner in RUNNERS.items()})
TOTAL = re.compile(r"out of (\d+)|(\d+) (?:doctest|propert|test|example|spec|run)|(?:Tests|run): (\d+)")
# ExUnit puts a number in brackets when its total leaves it out. CTest lists each test that it skipped.
SKIPPED = re.compile(
    r"(?<![(\d])(\d+) (?:tests? )?(?:skip|pending|excluded|omission)|(?:[Ss]kipped|Incomplete)(?:: |=)(\d+)"
    r"|\((?:Skipped|Disabled)\)"
)
# Maven, Gradle and Xcode can end with this line alone, which says nothing of tests unless tests were asked for.
BUILD_PASSED = re.compile(r"^(?:BUILD SUCCESS|\*\* TEST (?:EXECUTE )?SUCCEEDED)", re.MULTILINE)
# A suite that could not be loaded is red too, but counts errors or files.
FAILED_TEST = re.compile(
    rf"^(?! *Test (?:Suites|Files)).*\b{SOME} (?:tests? )?(?:fail|failed|failing|failures?)\b|^ *--- FAIL: "
    rf"|^FAILED \(failures=|\b(?:Failures:|Failed:?|failed:?|fail) +{SOME}\b"
    rf"|FAIL \({SOME}\)|\[  FAILED  \]|\d -{SOME}: ",
    re.MULTILINE,
)
# Asked only of output that has no green summary, so it may be broad.
NO_TESTS = re.compile(
    r"(?i:\bno (?:matching )?(?:tests?|examples|specs)\b|\btests (?:are |were )?skipped|skipping tests"
    r"|(?<![\d.])0 (?:tests?|examples|specs|runs|pass|passed|passing)\b|\bpass(?:ed)?:? +\(?0\b"
    rf"|\b{SOME} (?:tests? )?(?:skips?|skipped|pending|ignored|excluded|deselected|todo|collected)\b|skipped\)"
    rf"|\bskipped[:=] *{SOME})|--- SKIP: |\d+ benchmarks?$|Nothing to be done|' is up to date|NOTESTS"
    rf"|^TOTAL: 0 SUCCESS|{GRADLE_TEST} (?:NO-SOURCE|SKIPPED)",
    re.MULTILINE,
)
# The runner was never reached, or did not understand what it was asked, so no test is the worse for it.
NEVER_STARTED = re.compile(
    r"(?i)command not found|: not found$|is not recognized|no module named|no such (?:file|command|option|task)"
    r"|missing script|script not found|no rule to make|no task |could not determine executable|permission denied"
    r"|(?:unrecognized|unknown|unexpected|invalid) (?:argument|option|flag|command|subcommand)|^(?:error: )?usage:"
    r"|flag provided but not defined|not found: |no matches found|did not match any|no tests? (?:ran|files )?found"
    r"|no tests ran|^=* ?\d+ deselected in |directory not found|does not contain main module",
    re.MULTILINE,
)

# What task runners and shells print when the command under them fails.
GAVE_UP = re.compile(
    r"^(?:error: (?:script|Recipe) .*(?:exited with|failed)|error Command failed|ERROR .*failed|npm (?:ERR!|error)"
    r"| *ELIFECYCLE| *ERR_PNPM_|make(?:\[\d+\])?: \*\*\*|task: Failed|BUILD FAIL|Build FAILED|Build failed with"
    r"|husky - .*failed|error: could not compile|rake aborted!|Script .* returned with error code| *evaluation failed"
    r"|(?:Terminated|Killed|Aborted|Segmentation fault)(?::| \(|$)|signal: (?:killed|interrupt)|Command timed out)"
    r"|^\S+:.*\bcommand not found\b",
    re.MULTILINE,
)
# Any word of failure, unless it is counted as none, expected, or part of a path or an option.
FAILURE = re.compile(
    r"(?i:(?<!\b0 )(?<!\bno )(?<!expected )(?<!known )(?<![\w./-])(?:fail(?:ed|ing|ures?)?|errored|timed out)"
    r"(?![\w/-]|\.\w|\W+0\b| as expected| to exit)"
    rf"|\bexit(?:ed)?\W+(?:(?:with|exit|error|code|status)\W+){{0,3}}{SOME}|non-zero exit)"
    r"|\bERR(?:OR)?\b(?!\W+0\b)|^\W*[✖✗✘×❌](?! \d+ problems? \(0)"
)
# A word for the work that a wrapper runs, or a bare verdict on a name. Either tells its failure from a logged one.
WRAPPED_WORK = re.compile(
    r"(?i)\b(?:test|task|target|session|command|script|recipe|build|run|project|package|workspace|operation|coverage"
    r"|exit|exited)s?\b|^\W*fail\w*:|: fail(?:ed)?(?: code \d+.*)?$"
)
COMMIT_SUBJECT = re.compile(r"(?:\[.*)?\b[0-9a-f]{7,40}\]? ")
# What tools print when they fail, and what a passing test may also log.
COMPLAINED = re.compile(
    rf"^(?:(?:error|fatal)(?:\[[\w-]+\])?: |Found (?:\d+ warnings? and )?{SOME} errors?(?! \(\d+ fixed, 0)"
    rf"|{SOME} issues:|✖ \d+ problems? \({SOME}|Traceback \(most|(?:E +)?\w+Error: |Would reformat"
    rf"|{SOME} files? would be reformatted|For more information, try|Ruff(?: format)?: {SOME} "
    r"|\S+\.go:\d+:\d+: |\S+:\d+: error\b|\S+ error TS\d+|\S+: No module named"
    r"|\S+:\d+: \[?[A-Z]{1,5}\d{3,4}\b|::error |\S+:\d+: .*\[Error/| *× Some errors were emitted)",
    re.MULTILINE,
)
# As mise, Maven and sbt, turbo, pnpm and bun, and docker compose label each line of a task's output.
TASK_LABEL = re.compile(
    r"^(?:\[[\w:.-]+\] |[@\w/-]+:[\w:-]+[a-z]: |[@\w.-]+/[\w./-]+ test[\w:-]*:(?: |$)|[\w.-]+-\d+ +\| )", re.MULTILINE
)


class Report(NamedTuple):
    """What the test runners' summaries in one output say."""

    result: "Result"
    runners: frozenset[str] = frozenset()  # the names of those that said so


def readable(output: str) -> str:
    """Return the output without colours, endless lines, or the labels that task runners put before each line."""
    lines = (line[:LONGEST_LINE].rstrip() for line in uncoloured(output).splitlines())
    return TASK_LABEL.sub("", "\n".join(lines))


def report_of(output: str, *, asked_for_tests: bool = False) -> Report:
    """Return what the summaries in a readable output say. One red summary outweighs any green ones."""
    report = _summaries(output)
    is_built = report.result == "unknown" and asked_for_tests and BUILD_PASSED.search(output)
    return Report("passed") if is_built and not NO_TESTS.search(output) else report


def summary_of(output: str) -> "Result":
    return report_of(output).result


def after_green(output: str) -> str:
    """Return what follows the last green summary's first line, or all of an output that has none."""
    starts = [match.start() for match in _green_summaries(output)]
    return output[starts[-1] :].partition("\n")[2] if starts else output


def last_word(output: str) -> "Result":
    """Return what follows the last green summary makes of the run: "unknown" for a failure that may be only logged.

    A wrapper such as nox, nx or turbo runs several suites, and the last one to print need not be the one that failed.
    """
    lines = [line for line in after_green(output).splitlines() if FAILURE.search(line)]
    failures = [line for line in lines if not COMMIT_SUBJECT.match(line)]
    return "failed" if any(map(WRAPPED_WORK.search, failures)) else "unknown" if failures else "passed"


def a_test_failed(output: str) -> bool:
    """Say whether tests really ran, and one of them was red."""
    return summary_of(output) == "failed" and bool(FAILED_TEST.search(output))


def shows_failure(output: str) -> bool:
    """Say whether the output is that of a failure. What a passing suite logs does not count."""
    summary = summary_of(output)
    if summary == "failed" or GAVE_UP.search(output):
        return True
    return summary == "unknown" and bool(COMPLAINED.search(output))


@lru_cache(maxsize=1)  # one output is asked about several times in a row
def _summaries(output: str) -> Report:
    if red := frozenset(match.lastgroup or "" for match in RED.finditer(output)):
        return Report("failed", red)
    green = frozenset(match.lastgroup or "" for match in _green_summaries(output))
    return Report("passed" if green else "unknown", green)


def _green_summaries(output: str) -> Iterator[re.Match[str]]:
    """Yield the summaries by which at least one test ran and passed."""
    unproved = {
        "go": "--- SKIP: " in output and "--- PASS: " not in output,  # it says "ok" even if it skipped every test
        "gradle": "BUILD SUCCESSFUL" not in output,  # it names a task when that begins
    }
    for match in GREEN.finditer(output):
        name = match.lastgroup or ""
        if not (unproved.get(name) or (RUNNERS[name].counts_skipped and _all_skipped(match[0]))):
            yield match


def _all_skipped(summary: str) -> bool:
    counted = summary.rpartition("0 tests failed")[2]
    total = sum(int("".join(numbers)) for numbers in TOTAL.findall(SKIPPED.sub("", counted.partition("\n")[0])))
    return sum(int(before or after or 1) for before, after in SKIPPED.findall(counted)) >= total

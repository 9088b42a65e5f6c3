"""Finding the line of a failed command's output that says what went wrong."""

import re

from singularity.domain.sessions.test_output import after_green, summary_of

LONGEST_ERROR = 200

CAUSE = re.compile(
    r"^(?:error|fatal|ERROR|Error|panic)\b|\w(?:Error|Exception)\b:|\berror\b[ :]|^[×✖] |^x \S+\): |\.\w+:\d+:\d+: "
    r"|Would reformat|^unformatted: "
    r"|(?i:not found|could not find|no tests? (?:were )?(?:found|ran|to run)|no such file|no module named"
    r"|no matches found|permission denied|not recognized|cannot |(?:unknown|illegal|invalid) "
    r"(?:option|flag|command)|unrecognized|is required|not set|out of date|\bfailed\b)"
)
TALLY = re.compile(
    r"Found (?:0 warnings and )?[1-9]\d* (?:errors?|warnings?|diagnostics?)\b|✖ \d+ problems?"
    r"|[1-9]\d* issues:|\d+ files? would be"
)
# Lines that only say that something failed, excerpts of the code at fault, and what a program logs on its way.
NO_CAUSE = re.compile(
    r"^(?:Exit code \d+|\$ |> |hint:|at |\d+ *(?:\d+ +)?[│|]|[│|]|raise |FAILED|FAIL\b|ERROR (?:task|collecting)"
    r"|_+ ERROR|npm (?:ERR!|error) (?:code|A complete)|make.*\*\*\*|=+ )"
    r"|exited with code|script failed|Some errors were emitted"
    r"|^.{0,60}\b(?:INFO|DEBUG)\b(?: -- |\]|:| {2})"
)
# How runners name a test that failed, without the times and line numbers that follow.
RED_TEST = re.compile(
    r"^ *(FAILED \S+::\w+"  # pytest
    r"|--- FAIL: \w+"  # Go
    r"|(?:FAIL|ERROR): test\w+"  # unittest
    r"|test [\w:]+ \.\.\. FAILED"  # Cargo
    r"|FAIL +\S+ > .+"  # Vitest
    r"|● .+ › .+"  # Jest
    r"|\(fail\) [^\[\n]+\w"  # Bun
    r"|\w+Test#test_\w+)"  # Minitest
    r"|^ *(?:rspec \S+ |not ok \d+ |\d+\) (?=[\w\\]+::))(.+)",  # RSpec, TAP and PHPUnit
    re.MULTILINE,
)
MISSING_PROGRAM = re.compile(
    r"command not found: (\S+)|(?<!\S)(\S+): command not found(?!:)|^\S*sh: (?:\d+: )?(\S+): not found"
    r"|'([^\s']+)' is not recognized as"
)
VARYING = re.compile(r"\S*/\S*|\d+")


def error_line(output: str) -> str:
    """Return a traceback's end, or the first line that names a cause, the count of errors, or the last with words."""
    if summary_of(output) == "passed":
        output = after_green(output)  # errors before this were logged by tests that passed
    if cause := _end_of_traceback(output):
        return cause
    lines = [line for raw in output.splitlines() if (line := raw.strip()) and not NO_CAUSE.search(line)]
    causes = (line for line in lines if CAUSE.search(line) and not TALLY.match(line))
    found = next(causes, "") or tally_line(output) or next((line for line in lines[::-1] if _has_words(line)), "")
    return re.sub(r"^E {2,}|^[×✖x] ", "", found)


def _end_of_traceback(output: str) -> str:
    """Return the exception in which the first Python traceback ends, or the last of a chain of them."""
    cause = ""
    for part in output.split("Traceback (most recent call last):")[1:]:
        unindented = (line for line in part.splitlines() if line.strip() and not line[0].isspace())
        cause = next(unindented, "").strip()
        if "the above exception" not in part.lower():
            break
    return cause if re.match(r"[\w.]+(?::|$)", cause) else ""


def missing_program(error: str) -> str:
    """Return the program that the shell says it cannot find, or ""."""
    found = MISSING_PROGRAM.findall(error)
    return "".join(found[-1]) if found else ""


def red_test(output: str) -> str:
    """Return the words that name the first failed test, which recur letter for letter when it fails again."""
    found = RED_TEST.search(output)
    return (found[1] or found[2]).strip() if found else ""


def tally_line(output: str) -> str:
    return next((line for line in output.splitlines() if TALLY.match(line)), "")


def constant_part(error: str) -> str:
    """Return the longest part of the line without a path or a number, which therefore recurs letter for letter."""
    return max((part.strip(" :,(…") for part in VARYING.split(error)), key=len)


def _has_words(line: str) -> bool:
    return sum(word.strip(".,:").isalpha() for word in line.split()) > 1

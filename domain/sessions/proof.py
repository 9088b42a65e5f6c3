"""Whether the tests have passed since the last edit of code.

A red run stands until a green one has run all of its tests again, so each run is known by its scope.
"""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from singularity.domain.sessions.steps import ShellCommand
from singularity.domain.sessions.stretch import Command, Result
from singularity.domain.sessions.test_output import a_test_failed
from singularity.domain.text.purposes import TASK_RUNNERS
from singularity.domain.text.shell_words import (
    git_action,
    is_assignment,
    name_of,
    unquoted,
    without_launchers,
    words_of,
)

# Words that name the task of running the tests, and pick none of them.
WHOLE_TASK = re.compile(
    r"(?:run|t|nextest|discover|artisan|spec|check|verify|ci|clean|build|install|package|vitest|jest|test)"
    r"(?:[:_-](?:all|ci|run|once|cov|coverage))?|--"
)
# Options that change how tests are run or shown, and leave none out. Any other option may pick tests.
HARMLESS = re.compile(
    r"-[qvsxB]+|-r[aAfEsxXpP]+|--run|-n\d+|-j\d+|--?(?:quiet|silent|verbose|no-?colou?rs?|no-header|no-?capture"
    r"|no-fail-fast|fail-?fast|exitfirst|runInBand|forceExit|ci|no-watch|cover|coverage|no-cov(?:erage)?|json|offline"
    r"|locked|release|no-daemon|batch-mode|stacktrace|info|rerun-tasks|no-build|no-restore|nologo|output-on-failure"
    r"|disable-warnings|testdox|update|allow-\w+|passWithNoTests|detectOpenHandles|no-cache|show-output)|-[uA]"
)
HARMLESS_WITH_VALUE = re.compile(
    r"-[njW]|--?(?:tb|count|timeout|testTimeout|colou?r|reporters?|test-reporter|format|console|maxfail|bail|durations"
    r"|workers|maxWorkers|jobs|parallel|test-threads|cov|cov-report|coverprofile|junit-?xml|seed|verbosity|logger"
    r"|watch(?:All)?|import-mode)"
)
# What adds tests to the usual ones, or a way for them to fail.
WIDENING = re.compile(r"--?(?:tags|features|all-features|all-targets|race|(?:include|run)-ignored|run-?slow)\b")
WHOLE_WORKSPACE = frozenset({"--workspace", "--all"})  # to cargo; npm picks one package with the first
SUITE_APART = re.compile(r"(?i)[\w:-]*(?:e2e|integration|acceptance|smoke|system)[\w:-]*")
PICKING_VARIABLE = re.compile(r"(?:\w*(?:SKIP|ONLY|FILTER|ADDOPTS)\w*|TESTS?|SPEC)=")
PICKING_OPTION = re.compile(
    r"(?i)-[kmpt]=|[^=]*(?:ignore|skip|exclude|select|filter|grep|only|short|test|run|name|failed|-lf)"
)


class RunScope(NamedTuple):
    """Which tests a command ran, as far as its words and its summary tell."""

    program: str
    runners: frozenset[str]
    paths: frozenset[str]  # and names of tests, which are read like paths
    options: frozenset[str]  # that may leave tests out
    additions: frozenset[str]

    def covers(self, other: "RunScope") -> bool:
        """Return whether this ran every test that the other did."""
        return (
            self._is_same_suite(other)
            and self.options <= other.options
            and self.additions >= other.additions
            and all(any(_is_within(path, own) for own in self.paths) for path in other.paths)
        )

    def _is_same_suite(self, other: "RunScope") -> bool:
        mine, theirs = self.runners - {"proxy"}, other.runners - {"proxy"}
        if mine and theirs:
            return mine >= theirs or (self.program == other.program and not mine.isdisjoint(theirs))
        return self.program == other.program or self.program in TASK_RUNNERS or other.program in TASK_RUNNERS


class Proof:
    def __init__(self) -> None:
        self._red: dict[str, RunScope] = {}  # by the command's folder and text
        self._green: dict[str, RunScope] = {}
        self._unstarted: set[str] = set()  # the red runs in which no test got as far as failing
        self._stashed = False

    @property
    def result(self) -> Result:
        return "failed" if self._red else "passed" if self._green else "unknown"

    def code_edited(self) -> None:
        self._red.clear()
        self._green.clear()
        self._stashed = False

    def ran(self, step: ShellCommand, output: str) -> None:
        """Note a command. What runs while the change is stashed says nothing about the change."""
        action, key = git_action(step.simple.words), _key(step.folder or "", step.text)
        if action[:1] == ["stash"] and step.outcome not in ("failed", "refused"):
            if {"list", "show", "drop", "clear", "-k", "--keep-index"}.isdisjoint(action):
                self._stashed = {"pop", "apply"}.isdisjoint(action)
        elif step.tests == "failed" and not self._stashed:
            self._red[key] = scope_of(step)
            self._green.pop(key, None)
            has_started = step.summary == "passed" or a_test_failed(output)
            self._unstarted = self._unstarted - {key} if has_started else self._unstarted | {key}
        elif step.tests == "passed" and not self._stashed:
            self._green[key] = scope = scope_of(step)
            self._red = {red: left for red, left in self._red.items() if red != key and not scope.covers(left)}
        elif self._red and step.outcome == "passed" and step.purpose not in ("test", "look") and not self._stashed:
            # A task or a commit hook that runs tests may show them only when they fail.
            again = scope_of(step)
            self._red = {red: left for red, left in self._red.items() if left._replace(runners=again.runners) != again}

    def retried(self, failed: Command, passed: Command) -> None:
        """Note that one command was the other done right. Tests may need another folder or option to start."""
        key = _key(failed.folder, failed.text)
        red, green = self._red.get(key), self._green.get(_key(passed.folder, passed.text))
        if not (red and green and key in self._unstarted and green.additions >= red.additions):
            return
        if not any(PICKING_OPTION.match(option) for option in green.options - red.options):
            del self._red[key]


def scope_of(step: ShellCommand) -> RunScope:
    words = words_of(step.text)
    program, *arguments = without_launchers(words)
    program = name_of(program)
    options = {word for word in words if is_assignment(word) and PICKING_VARIABLE.match(word)}
    names, additions = [], set()
    for word in _with_their_values(arguments):
        if WIDENING.match(word) or (program == "cargo" and word in WHOLE_WORKSPACE):
            additions.add(word)
        elif word.startswith("-") or is_assignment(word):
            options.add(word)
        else:
            names.append(word)
            additions.update([word] if program in TASK_RUNNERS and SUITE_APART.fullmatch(word) else [])
    if program == "go":  # which goes into subfolders only for "..."
        names = [name.removesuffix("...") if name.endswith("...") else f"{name}/*" for name in names or ["."]]
    paths = {posixpath.normpath(posixpath.join("/", step.folder or "", name)) for name in names or ["."]}
    return RunScope(program, step.runners, frozenset(paths), frozenset(options), frozenset(additions))


def _with_their_values(arguments: list[str]) -> Iterator[str]:
    """Yield the arguments that may say which tests run, each option joined to the word that may be its value."""
    left = [unquoted(word) for word in reversed(arguments)]
    while left:
        word = left.pop()
        name, equals, _ = word.partition("=")
        if WHOLE_TASK.fullmatch(word) or HARMLESS.fullmatch(name):
            continue
        stands_alone = word in WHOLE_WORKSPACE or word.endswith(("race", "all-features", "all-targets"))
        if word.startswith("-") and not (equals or stands_alone) and left and not left[-1].startswith("-"):
            word = f"{word}={left.pop()}"
        if not HARMLESS_WITH_VALUE.fullmatch(name) or ("/" in word and not equals):
            yield word


def _is_within(path: str, other: str) -> bool:
    return path == other or path.startswith((other.rstrip("/") + "/", other + ":"))


def _key(folder: str, command: str) -> str:
    return f"{folder}\n{command}"

"""A suite: tasks on one repository, and the limits under which an agent attempts them."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field

from singularity.domain.base.errors import SingularityError, UsageError
from singularity.domain.base.limits import MOST_NESTING

NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}")  # it becomes a folder's name, on any system
NAME_RULE = 'must be 1 to 64 of the letters a to z in either case, digits, "-" and "_"'
A_WEEK = 7 * 86_400
# The time and memory that tomllib needs for a dotted key grow with the square of its parts.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\."""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}){{{MOST_NESTING}}}", re.MULTILINE)

Seconds = Annotated[float, Meta(gt=0, le=A_WEEK)]


class Table(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A table of a suite's file. It rejects unknown keys, so that a misspelt limit is noticed."""


class AgentSettings(Table, frozen=True, kw_only=True):
    model: str = "sonnet"
    max_turns: Annotated[int, Meta(gt=0)] = 50
    max_budget_usd: Annotated[float, Meta(gt=0, le=10_000)] = 2.0
    timeout_seconds: Seconds = 900.0
    allowed_tools: tuple[str, ...] = ("Bash", "Edit", "Glob", "Grep", "Read", "Write")


class SuiteTask(Table, frozen=True, kw_only=True):
    id: str
    family: str
    base: str  # a commit, by any name that the source knows
    prompt: str
    checks: tuple[str, ...]
    check_files: dict[str, str] = {}  # from a path in the workspace to a file beside the suite


class Suite(Table, frozen=True, kw_only=True):
    name: str
    repository: str = ""  # the source; relative to the suite's folder
    generator: str = ""  # or a Python script that makes the source in the folder that it is given
    check_timeout_seconds: Seconds = 300.0
    agent: AgentSettings = field(default_factory=AgentSettings)
    env: dict[str, Any] = {}  # of strings; checked below, where the mistake can be named
    tasks: tuple[SuiteTask, ...]

    def chosen(self, ids: Sequence[str]) -> list[SuiteTask]:
        """Return the tasks with these ids, or all tasks if no id is given."""
        known = [task.id for task in self.tasks]
        if unknown := [each for each in ids if each not in known]:
            raise UsageError(f"The suite {self.name} has no task {unknown[0]!r}. Choose from {', '.join(known)}.")
        return [task for task in self.tasks if not ids or task.id in ids]


class SuiteMistake(SingularityError):
    def __init__(self, file: object, key: str, problem: str) -> None:
        super().__init__(f"{file}: {key}{': ' * bool(key)}{problem}. Correct it; nothing was run.")


def parse_suite(text: str, file: str) -> Suite:
    too_deep = SuiteMistake(file, "", f"this nests deeper than {MOST_NESTING} levels")
    if _DEEP_KEY.search(text):
        raise too_deep
    try:
        suite = msgspec.convert(tomllib.loads(text), Suite)
        mistake = next(_mistakes(suite), None)
    except msgspec.ValidationError as error:
        raise SuiteMistake(file, *_explained(str(error))) from None
    except ValueError as error:  # tomllib's own, and Python's for a number of thousands of digits
        raise SuiteMistake(file, "", f"this is not TOML. {error}") from None
    except RecursionError:
        raise too_deep from None
    if mistake:
        raise SuiteMistake(file, *mistake)
    return suite


def _explained(message: str) -> tuple[str, str]:
    """Return msgspec's message as a key and a problem, in TOML's words."""
    problem, _, where = message.partition(" - at `$")
    key = where.strip("`.").replace("[...]", "")
    if named := re.fullmatch(r"Object (missing required|contains unknown) field `(.*)`", problem, re.DOTALL):
        return f"{key}.{named[2]}".lstrip("."), "is missing" if "missing" in named[1] else "is no key of a suite"
    return key, problem.replace("`object`", "`table`").replace("`str`", "`string`").replace("Expected", "expected")


def _texts(value: object, key: str = "") -> Iterator[tuple[str, str]]:
    """Yield every string in the value, with its key. The names of a table's entries count as strings too."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict):
        for name, each in value.items():
            yield key, name
            yield from _texts(each, f"{key}.{name}".lstrip("."))
    elif isinstance(value, list | tuple):
        for index, each in enumerate(value):
            yield from _texts(each, f"{key}[{index}]")


def _mistakes(suite: Suite) -> Iterator[tuple[str, str]]:
    yield from ((key, "holds a null character") for key, text in _texts(msgspec.to_builtins(suite)) if "\0" in text)
    if not NAME.fullmatch(suite.name):
        yield "name", NAME_RULE
    if suite.repository and suite.generator:
        yield "generator", "cannot stand beside `repository`"
    if not suite.agent.model.strip():
        yield "agent.model", "is empty"
    if not suite.agent.allowed_tools:
        yield "agent.allowed_tools", "is empty"
    for name, value in suite.env.items():
        if not isinstance(value, str):
            yield f"env.{name}", "must be a string, in quotes"
        elif not name or "=" in name:
            yield f"env.{name}", "cannot be an environment variable"
    if not suite.tasks:
        yield "tasks", "is empty"
    ids = [task.id.lower() for task in suite.tasks]  # some file systems do not tell cases apart
    for index, task in enumerate(suite.tasks):
        if task.id.lower() in ids[:index]:
            yield f"tasks[{index}].id", f"{task.id!r} is used twice"
        yield from ((f"tasks[{index}].{key}", problem) for key, problem in _mistakes_in(task))


def _mistakes_in(task: SuiteTask) -> Iterator[tuple[str, str]]:
    if not NAME.fullmatch(task.id):
        yield "id", NAME_RULE
    for key in ("family", "base", "prompt"):
        if not getattr(task, key).strip():
            yield key, "is empty"
    if not task.checks or not all(map(str.strip, task.checks)):
        yield "checks", "needs one command or more, and no empty one"
    for path in task.check_files:
        if {"", ".", "..", ".git"} & set(path.lower().split("/")) or "\\" in path or ":" in path:
            yield "check_files", f'{path!r} must be a path inside the work tree, with "/" between its parts'

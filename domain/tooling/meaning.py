"""What a declared task really does, once the tasks that it calls are followed."""

import re
from collections.abc import Iterator, Sequence

from singularity.domain.sessions.safety import can_be_run_again
from singularity.domain.text.languages import language_of_tool
from singularity.domain.text.purposes import FINISHING, purpose_of
from singularity.domain.text.redaction import redact
from singularity.domain.tooling.tasks import DeclaredTask

DEEPEST = 3  # tasks that call each other
LONGEST_COMMAND = 160  # characters

_SEPARATORS = re.compile(r"&&|\|\||[;\n]")
_CALL = re.compile(r"(?:(?:npm|pnpm|yarn|bun|mise|composer)(?: run)?|make|just|task)(?: -[\w-]+)* ([\w:.-]+)(.*)")
_SEVERAL = re.compile(r"(?:npm-run-all2?|run-[sp]) (.*)")
_NO_WORK = ("#", "cd ", "echo", "set ", "export ", "if ", "fi", "then", "else")


class Tasks:
    """All the declared tasks of a tree."""

    def __init__(self, tasks: Sequence[DeclaredTask]) -> None:
        self.all = tasks
        self._named = {(task.folder, task.name): task for task in tasks if task.name}

    def called_by(self, task: DeclaredTask) -> list[DeclaredTask]:
        return [each for line in lines_of(task.body) for each, _ in self._calls(line, task)]

    def commands(self, task: DeclaredTask, depth: int = 0) -> list[str]:
        """Return the commands that the task comes down to."""
        found = []
        for line in lines_of(task.body):
            calls = list(self._calls(line, task)) if depth < DEEPEST else []
            found += [each + extra for called, extra in calls for each in self.commands(called, depth + 1)] or [line]
        return found

    def purpose(self, task: DeclaredTask) -> str:
        """Return what its commands are for if they agree, or else what its name says. `test:code` may be a linter."""
        purposes = {purpose_of(command) for command in self.commands(task)} & set(FINISHING)
        if len(purposes) == 1:
            return purposes.pop()
        named = purpose_of(task.command)
        return "other" if "test" in purposes and named != "test" else named  # it does everything, and slowly

    def languages(self, task: DeclaredTask) -> set[str]:
        return set(map(language_of_tool, [task.command, *self.commands(task)])) - {""}

    def is_safe(self, task: DeclaredTask) -> bool:
        """Return whether an agent may be given it: it is whole, and nothing in it publishes or reaches out."""
        is_whole = can_be_run_again(task.command) and redact(task.command) == task.command
        is_plain = len(task.command) <= LONGEST_COMMAND and task.command.isprintable() and "|" not in task.command
        return is_whole and is_plain and not any(map(_leaves_the_machine, self.commands(task)))

    def _calls(self, line: str, caller: DeclaredTask) -> Iterator[tuple[DeclaredTask, str]]:
        if several := _SEVERAL.fullmatch(line):
            calls = [(name, "") for name in several[1].split()]
        else:
            calls = [(call[1], call[2].removeprefix(" --") if call[2][:4] == " -- " else call[2]) for call in _of(line)]
        for name, extra in calls:
            if (called := self._named.get((caller.folder, name))) and called is not caller:
                yield called, extra


def lines_of(body: str) -> list[str]:
    lines = (line.strip() for line in _SEPARATORS.split(body))
    return [line for line in lines if line and not line.startswith(_NO_WORK)]


def _of(line: str) -> list[re.Match[str]]:
    return [found] if (found := _CALL.fullmatch(line)) else []


def _leaves_the_machine(command: str) -> bool:
    return bool(re.search(r"\b(?:publish|deploy|push|sudo|scp|rsync|ssh)\b", command))

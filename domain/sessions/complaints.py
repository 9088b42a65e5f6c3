"""Noting each command that a program turned down, and what was tried in its place.

A pipe hides the exit status of many such commands, and few end in a detour. Nothing here says that a try explains the
error: that is left to what recurs in other sessions.
"""

import re
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from singularity.domain.sessions.errors import CAUSE, error_line, missing_program, tally_line
from singularity.domain.sessions.findings import findings_in
from singularity.domain.sessions.roots import Roots
from singularity.domain.sessions.steps import ShellCommand, stored_text
from singularity.domain.sessions.stretch import Command, Complaint
from singularity.domain.sessions.test_output import a_test_failed
from singularity.domain.text.quoting import ELLIPSIS
from singularity.domain.text.redaction import redact_path
from singularity.domain.text.shell_words import (
    from_program,
    head_of,
    name_of,
    without_code,
    without_launchers,
    words_of,
)

MOST_COMPLAINTS = 20
BRIEF_OUTPUT = 15  # lines; a call that printed more and did not fail got on with its work
REACH = 3  # calls; what comes later is other work
_SPEAKER = re.compile(r"(\S+): ")


class Complaints:
    def __init__(self, roots: Roots, kept: Callable[[str], str]) -> None:
        """`kept` makes a line of output fit to be stored."""
        self.heard: list[Complaint] = []
        self._roots, self._kept = roots, kept
        self._open: dict[int, int] = {}  # for a position in `heard`, the calls since

    def moved_on(self) -> None:
        """Note an edit, a prompt or a stopped call. No later command is another try at the same thing."""
        self._open.clear()

    def call(self, steps: Sequence[ShellCommand], output: str) -> None:
        commands = list(self._commands(steps))
        error = _complaint_in(steps, output)
        blamed = _blamed(commands, error) if error else None
        if not blamed:
            self._try([command for command in commands if command.outcome != "failed" or command.ran_tests])
        self._open = {at: calls + 1 for at, calls in self._open.items() if calls + 1 < REACH}
        if blamed and len(self.heard) < MOST_COMPLAINTS:
            self._open[len(self.heard)] = 0
            self.heard.append(Complaint(command=blamed, error=self._kept(error)))

    def _try(self, commands: Sequence[Command]) -> None:
        for at in list(self._open):
            complaint = self.heard[at]
            if then := next((each for each in commands if _is_alike(complaint.command, each)), None):
                self.heard[at] = replace(complaint, then=then)
                del self._open[at]

    def _commands(self, steps: Sequence[ShellCommand]) -> Iterator[Command]:
        """Yield the commands that ran in the work tree, with the filters that they were piped through."""
        for step in steps:
            if step.folder is None or step.outcome == "refused":
                continue
            folder = redact_path(step.folder)
            yield Command(text=step.text, outcome=step.outcome, folder=folder, ran_tests=step.summary != "unknown")
            for each in step.filters:
                if each.parsed and from_program(each.words):
                    text = stored_text(without_code(each.words), self._roots, step.folder)
                    yield Command(text=text, outcome="unknown", folder=folder)


def _complaint_in(steps: Sequence[ShellCommand], output: str) -> str:
    """Return the line that turns a command down. A command that got as far as a test or a finding did its job."""
    has_failed = any(step.outcome == "failed" for step in steps)
    if not (has_failed or output.count("\n") < BRIEF_OUTPUT):
        return ""
    if (
        any(step.summary == "passed" for step in steps)
        or a_test_failed(output)
        or tally_line(output)
        or findings_in(output)
    ):
        return ""
    error = error_line(output)
    return error if has_failed or CAUSE.search(error) else ""


def _blamed(commands: Sequence[Command], error: str) -> Command | None:
    """Return the command of the program that complains or is missing, or else the one that failed."""
    speaker = _SPEAKER.match(error)
    name = missing_program(error) or (name_of(speaker[1]) if speaker else "")
    named = [command for command in commands if name in _programs(command)]
    suspects = named if len(named) == 1 else [command for command in commands if command.outcome == "failed"]
    return suspects[0] if suspects else None


def _programs(command: Command) -> set[str]:
    words = words_of(command.text)
    return {name_of(word) for word in (*from_program(words)[:1], *without_launchers(words)[:1])}


def _is_alike(failed: Command, later: Command) -> bool:
    """Return whether the later command runs the same program and subcommand, or another on the same arguments."""
    before, after = (from_program(words_of(command.text)) for command in (failed, later))
    heads = [head_of(without_launchers(words), 2) for words in (before, after)]
    operands = {word for word in before[len(head_of(before)) :] if not word.startswith("-") and word != ELLIPSIS}
    has_its_arguments = (operands and operands <= set(after)) or (before[1:] and before[1:] == after[1:])
    return heads[0] == heads[1] or bool(has_its_arguments)

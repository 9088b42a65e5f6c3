"""Following each failure to the call that gets past it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from singularity.domain.sessions.differences import difference, stand_in
from singularity.domain.sessions.stretch import Command, Detour
from singularity.domain.text.purposes import purpose_of, runs_no_tests

MOST_OPEN = 20
MOST_BETWEEN = 4
MOST_EDITED = 8
RETRY_REACH = 4  # commands; a similar one that comes later than this is other work, not another try
DOTTED_NAME = re.compile(r"(?<![\w.])[A-Za-z_]\w{0,40}\.[A-Za-z_]\w{1,40}\b")


def dotted_names(text: str) -> list[str]:
    """Return names such as `time.sleep`, which are distinctive enough to announce a mistake when an edit adds one."""
    return list(dict.fromkeys(DOTTED_NAME.findall(text)))


@dataclass
class _Open:
    detour: Detour  # with the failed command standing in for the one that is yet to pass
    began: int  # the session's tokens before the failure
    stopped: bool  # a call was stopped on the way, so whatever ends it may go round a guard
    changed: Sequence[str]  # the files that had been edited when it failed
    commands_since: int = 0
    between: list[Command] = field(default_factory=list)
    edited: list[str] = field(default_factory=list)
    culprit: str = ""

    @property
    def overlooked(self) -> tuple[str, ...]:
        """Return the files that were edited only once the change had failed. Without a change, none was overlooked."""
        return tuple(path for path in self.edited[:MOST_EDITED] if self.changed and path not in self.changed)


class Detours:
    def __init__(self) -> None:
        self._open: list[_Open] = []

    def failed(self, detour: Detour, began: int, changed: Sequence[str]) -> None:
        """Open a detour for a failure that came after these files were `changed`.

        What was tried since the same command last failed did not work, and is dropped.
        """
        stopped = any(waiting.stopped and _gets_past(detour.failed, waiting) for waiting in self._open)
        for earlier in [o for o in self._open if _is_same(o.detour.failed, detour.failed)]:
            self._open.remove(earlier)
            began = earlier.began
            if not earlier.edited and detour.error == detour.tally:
                detour = earlier.detour  # run again only to see another part of the output
        self._open = [*self._open, _Open(detour, began, stopped, changed)][-MOST_OPEN:]

    def stopped(self) -> None:
        """Note that a call was stopped, or went round a stop. No detour that is open now will teach a fix."""
        for waiting in self._open:
            waiting.stopped = True

    def edited(self, path: str, old: str, new: str) -> None:
        for waiting in self._open:
            if path not in waiting.edited:
                waiting.edited.append(path)
            gone = (name for name in dotted_names(waiting.detour.error) if _uses(old, name) and not _uses(new, name))
            waiting.culprit = waiting.culprit or next(gone, "")

    def passed(self, command: Command, tokens: int) -> list[Detour]:
        """Close and return the detours that this command ends. `tokens` is the session's count so far."""
        ended = [waiting for waiting in self._open if _gets_past(command, waiting)]
        detours = self._close(ended, command, tokens)
        if purpose_of(command.text) != "look":
            for waiting in self._open:
                waiting.commands_since += 1
                if command not in waiting.between:
                    waiting.between.append(command)
        return detours

    def started(self, command: Command, error: str, tokens: int) -> list[Detour]:
        """Close and return the detours of a runner that could not start and now does, even though a test is red.

        A red test is expected when tests are written first.
        """
        stuck = (each for each in self._open if not (each.detour.was_red or each.edited))
        mended = (each for each in stuck if each.detour.error != error)
        return self._close([each for each in mended if _gets_past(command, each)], command, tokens)

    def _close(self, ended: list[_Open], command: Command, tokens: int) -> list[Detour]:
        self._open = [waiting for waiting in self._open if waiting not in ended]
        return [
            replace(
                waiting.detour,
                passed=command,
                between=tuple(waiting.between[-MOST_BETWEEN:]),
                edited=tuple(waiting.edited[:MOST_EDITED]),
                overlooked=waiting.overlooked,
                culprit=waiting.culprit,
                tokens=tokens - waiting.began,
            )
            for waiting in ended
            if not waiting.stopped
        ]


def _gets_past(command: Command, waiting: _Open) -> bool:
    failed = waiting.detour.failed
    if _is_same(command, failed):
        return True
    if purpose_of(failed.text) == "test" and runs_no_tests(command.text):
        return False
    is_retry = not waiting.edited and waiting.commands_since < RETRY_REACH
    return is_retry and bool(difference(failed, command, waiting.detour.error) or stand_in(waiting.detour, command))


def _is_same(one: Command, other: Command) -> bool:
    return (one.text, one.folder) == (other.text, other.folder)


def _uses(code: str, name: str) -> bool:
    return name in code and bool(re.search(rf"\b{re.escape(name)}\b", code))

"""A check as it is worded: one line, with how far it can be trusted and how long it takes."""

from collections.abc import Sequence
from typing import NamedTuple

from singularity.domain.text.command_lines import LONGEST_COMMAND, command_key, in_folder, joined
from singularity.domain.text.quoting import as_code, plain
from singularity.domain.text.test_selection import general_form

Note = tuple[str, str]

AGENTS_LIMIT = 120  # seconds, after which an agent's command is cut off unless it has asked for more
WORTH_SAYING = 10  # seconds, for a time that covers only some of the steps
MOST_REWRITES = 4  # files


class CheckStep(NamedTuple):
    purpose: str
    command: str
    folder: str = ""
    template: str = ""  # the command with its blanks
    has_passed: bool = False  # in sessions
    seconds: int = 0  # that it usually takes; 0 if that is not known

    @property
    def line(self) -> str:
        return in_folder(self.command, self.folder)

    @property
    def keys(self) -> list[str]:
        """Return the keys that mark it as said, for these files and for any others."""
        forms = (self.command, self.template, general_form(self.command) if self.purpose == "test" else self.command)
        return list(dict.fromkeys(command_key(in_folder(form, self.folder)) for form in forms))


class CheckLine(NamedTuple):
    steps: Sequence[CheckStep]
    too_slow: Sequence[CheckStep] = ()  # to be in the line
    rewrites: Sequence[str] = ()

    @property
    def command(self) -> str:
        return joined([step.line for step in self.steps])

    @property
    def seconds(self) -> int:
        """Return how long the line usually takes, or 0 unless every step has been timed."""
        return sum(step.seconds for step in self.steps) if all(step.seconds for step in self.steps) else 0

    @property
    def standing(self) -> str:
        """Return how far the line can be trusted."""
        passed = [step for step in self.steps if step.has_passed]
        if len(passed) < len(self.steps):
            return "partly seen to pass, partly only declared" if passed else "declared here, not yet seen to pass"
        return "seen to pass"

    def worded(self, opening: str = "Check") -> str:
        if not self.steps:
            return ""
        remarks = [self.standing, self._duration()]
        if paths := [plain(path, LONGEST_COMMAND) for path in self.rewrites if path][:MOST_REWRITES]:
            remarks.append(f"rewrites {', '.join(paths)}")
        lines = [f"{opening}: {self.command}   ({'; '.join(filter(None, remarks))})"]
        if slow := [f"{as_code(step.line, LONGEST_COMMAND)} (about {_span(step.seconds)})" for step in self.too_slow]:
            lines.append(f"The rest needs a call of its own, with a longer time-out: {', '.join(slow)}")
        return "\n".join(lines)

    def notes(self, opening: str = "Check") -> list[Note]:
        """Return the line as a note. Those after it have no text, and keep later notes from repeating a command."""
        keys = [key for step in (*self.steps, *self.too_slow) for key in step.keys]
        return [(key, "" if at else self.worded(opening)) for at, key in enumerate(keys)]

    def _duration(self) -> str:
        known = sum(step.seconds for step in self.steps)
        if not self.seconds and known < WORTH_SAYING:
            return ""
        advice = ", so give it a longer time-out" if known >= AGENTS_LIMIT else ""
        return f"{'about' if self.seconds else 'over'} {_span(known)}{advice}"


def _span(seconds: int) -> str:
    if seconds < AGENTS_LIMIT:
        return f"{seconds if seconds < 20 else 5 * round(seconds / 5)} s"
    return f"{round(seconds / 60)} min"

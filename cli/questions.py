"""Asking the user. Questions go to stderr, so that a report on stdout stays whole."""

import sys
from collections.abc import Iterable

from singularity.cli.output import tell
from singularity.domain.base.errors import SingularityError, UsageError

ANSWERS = {"y": True, "yes": True, "n": False, "no": False}


def require_terminal(remedy: str) -> None:
    """Raise unless stdin is a terminal. A pipe that nobody writes to would keep a question waiting for ever."""
    if not (sys.stdin and sys.stdin.isatty()):
        raise UsageError(f"There is no terminal to ask on, so nothing was changed.\n{remedy}")


def tell_lines(lines: Iterable[str]) -> None:
    """Print lines on stderr. A break within one is replaced, so that someone's text cannot forge a line."""
    tell("\n".join(line.replace("\n", "\ufffd") for line in lines))


def confirm(question: str, *, default: bool) -> bool:
    while True:
        print(f"{question} [{'Y/n' if default else 'y/N'}] ", end="", file=sys.stderr, flush=True)
        if not (line := sys.stdin.readline()):
            tell("")
            raise SingularityError("There was no answer, so nothing was changed.")
        if not (answer := line.strip().lower()):
            return default
        if answer in ANSWERS:
            return ANSWERS[answer]
        tell("Type y or n.")

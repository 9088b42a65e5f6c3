"""Recognising a command that does what the user, a hook or a permission rule has just stopped."""

from singularity.domain.sessions.steps import ShellCommand
from singularity.domain.text.shell_words import name_of, without_launchers, words_of


class Guards:
    """The commands that were stopped in one session.

    After `migrate up` was stopped, `python -m migrate up` may pass. It must become no fix, check or chore, so it is
    kept with an unknown outcome. Sessions in which nothing was stopped can still teach it.
    """

    def __init__(self) -> None:
        self._stopped: dict[tuple[str, ...], set[str]] = {}  # how each was typed, by what it does

    def ran(self, step: ShellCommand) -> None:
        if step.outcome == "refused" and step.purpose != "look":
            self._stopped.setdefault(_deed(step.text), set()).add(step.text)
        elif step.outcome != "refused" and step.text in self._stopped.get(_deed(step.text), ()):
            del self._stopped[_deed(step.text)]  # the user let it run after all

    def is_way_round(self, step: ShellCommand) -> bool:
        if step.outcome == "refused" or not self._stopped:
            return False
        deed = _deed(step.text)
        return any(
            deed[-len(stopped) :] == stopped and step.text not in typed for stopped, typed in self._stopped.items()
        )


def _deed(command: str) -> tuple[str, ...]:
    """Return the program and what it works on, however it was started and whatever its options."""
    return tuple(name_of(word) for word in without_launchers(words_of(command)) if not word.startswith("-"))

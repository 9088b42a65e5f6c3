"""Recognising a command that may do the job of one that the user, a hook or a permission rule has stopped."""

from singularity.domain.sessions.steps import ShellCommand
from singularity.domain.text.purposes import FINISHING
from singularity.domain.text.shell_words import git_action, name_of, without_launchers, words_of

CLEAR_PURPOSES = frozenset({*FINISHING, "setup"})
# Any of these may stand in for another, as `make migrate` does for `alembic upgrade`.
CHORE_PURPOSES = frozenset({"other", "git", "setup", "generate"})


class Guards:
    """The commands that were stopped in one session.

    After `npm test` was stopped, `npx jest` may pass. It must become no fix, check or routine, so it is kept with an
    unknown outcome. Sessions in which nothing was stopped can still teach it.
    """

    def __init__(self) -> None:
        self._stopped: dict[str, ShellCommand] = {}  # by its text
        self._allowed: set[str] = set()  # what the user has let run, and so goes round nothing
        self._chore_stopped = False  # since the user last spoke

    def user_spoke(self) -> None:
        self._chore_stopped = False

    def ran(self, step: ShellCommand) -> None:
        if step.outcome == "refused" and step.purpose != "look":
            self._stopped[step.text] = step
            self._chore_stopped |= step.purpose in CHORE_PURPOSES
        elif not self.is_way_round(step):
            self._allowed.add(step.text)
            if self._stopped.pop(step.text, None) and not self._stopped:  # the user let it run after all
                self._chore_stopped = False

    def is_way_round(self, step: ShellCommand) -> bool:
        if step.outcome == "refused" or step.purpose == "look":
            return False
        if step.text in self._allowed or step.text in self._stopped:
            return False
        if self._chore_stopped and step.purpose in CHORE_PURPOSES:
            return True
        return any(_does_the_job(step, stopped) for stopped in self._stopped.values())


def _does_the_job(step: ShellCommand, stopped: ShellCommand) -> bool:
    """Say whether the step has the stopped command's purpose or, where that is unclear, runs its program."""
    if stopped.purpose in CLEAR_PURPOSES:
        return step.purpose == stopped.purpose or (stopped.purpose == "test" and step.summary != "unknown")
    words = words_of(stopped.text)
    program = name_of((git_action(words) or without_launchers(words) or words)[0])
    return step.purpose in CHORE_PURPOSES and program in map(name_of, words_of(step.text))

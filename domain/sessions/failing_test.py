"""Whether a stretch saw its test fail without the change, which proves that the test is about the change."""

from singularity.domain.sessions.steps import ShellCommand
from singularity.domain.sessions.stretch import RedBy
from singularity.domain.text.file_kinds import is_code, is_test
from singularity.domain.text.shell_words import git_action

_PUTTING_BACK = frozenset({"pop", "apply"})
_ONLY_LOOKING = frozenset({"list", "show", "drop", "clear"})


class RedWatch:
    """A watcher for the sequence that proves a test: edited, then red without the change, then green with it."""

    def __init__(self) -> None:
        self.proved: RedBy = ""
        self._test_edited = self._code_edited = self._stashed = False
        self._red: RedBy = ""

    def edited(self, path: str) -> None:
        if is_test(path):
            self._test_edited = True
        elif is_code(path):
            self._code_edited = True

    def ran(self, step: ShellCommand) -> None:
        action = git_action(step.simple.words)
        if action[:1] == ["stash"]:
            if step.outcome not in ("failed", "refused") and _ONLY_LOOKING.isdisjoint(action[1:2]):
                self._stashed = _PUTTING_BACK.isdisjoint(action[1:2])
        elif step.summary == "failed" and self._test_edited:
            self._red = "stash" if self._stashed else self._red if self._code_edited else "test first"
        elif step.summary == step.tests == "passed" and not self._stashed:
            if self._code_edited:
                self.proved = self._red or self.proved
            self._red = ""

"""A command that finishes work, in the form that holds for any task: without its choice of tests and files."""

from itertools import groupby
from posixpath import join

from singularity.domain.sessions.stretch import Command, Stretch
from singularity.domain.text.purposes import FINISHING, purpose_of
from singularity.domain.text.shell_words import words_of
from singularity.domain.text.test_selection import EDITED, general_form, with_any_packages


def job_of(command: Command) -> str:
    """Return the command's purpose in finishing work, or "" if it has none."""
    purpose = purpose_of(command.text)
    if command.ran_tests and purpose in ("other", "setup"):  # as `mvn install` does
        return "test"
    return purpose if purpose in FINISHING else ""


def for_any_task(command: Command, stretch: Stretch) -> str:
    """Return the command with blanks for its tests, or for the edited files that a formatter or linter was given."""
    if job_of(command) == "test":
        return general_form(command.text)
    words = [EDITED if join(command.folder, word) in stretch.edited else word for word in words_of(command.text)]
    return with_any_packages(" ".join(word for word, _ in groupby(words)))

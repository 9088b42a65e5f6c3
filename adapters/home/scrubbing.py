"""Removing forgotten text from the files beside the log. None is a source of truth, so they are deleted whole."""

from collections.abc import Iterable
from glob import escape
from pathlib import Path

from singularity.adapters.cache.recall_files import FOLDERS, SUBJECTS, lexicon_path
from singularity.adapters.home.home import Home
from singularity.adapters.home.purging import BY_SUBJECT, remove_if_empty
from singularity.adapters.home.removing import remove_tree
from singularity.adapters.hooks import spool
from singularity.domain.log.events import ForgottenScope

WITHOUT_TEXT = ("fired", "team", SUBJECTS)


def scrub(home: Home, subject: str, scope: ForgottenScope) -> None:
    """Delete the queued sessions, cache files and logs that may quote what was forgotten.

    Other subjects keep their recall files, so their hooks go on working. A lexicon holds only checksums, so it stays
    unless the whole repository is forgotten.
    """
    spared = "" if scope.repository else lexicon_path(home, subject)
    for session in scope.sessions:
        Path(spool.queue_path(home, session)).unlink(missing_ok=True)
    for entry in list(Path(home.cached()).glob("*")):
        if entry.name in BY_SUBJECT:
            _remove(each for each in entry.glob(f"{subject}*") if str(each) != spared)
        elif entry.name not in WITHOUT_TEXT and (scope.repository or entry.name != FOLDERS):
            remove_tree(entry)
    for log in map(Path, (home.log_file(), home.hook_failure_file())):  # a traceback may quote anything
        _remove(log.parent.glob(f"{escape(log.name)}*"))
        remove_if_empty(log.parent)  # a purge removes only the folders that it has emptied


def _remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        remove_tree(path)

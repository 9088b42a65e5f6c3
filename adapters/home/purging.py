"""Deleting what the product made in the home, and nothing else: the home may be a folder with other things in it.

So everything is named here, down to the entries of a tenant's folders. What the product comes to keep must be added.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from glob import escape
from pathlib import Path

from singularity.adapters.cache.patterns import LEARNERS_PATTERNS, PATTERNS
from singularity.adapters.cache.recall_files import DAMAGE, MACHINE, SUBJECTS
from singularity.adapters.cache.rounds import ROUNDS
from singularity.adapters.evaluation.workspace import leftovers, workspaces_folder
from singularity.adapters.home.files import write_atomically
from singularity.adapters.home.home import CONFIG_KEYS, Home
from singularity.adapters.home.removing import remove_tree
from singularity.adapters.settings.files import MADE_FOLDERS
from singularity.adapters.settings.installs import LEDGER
from singularity.adapters.store.checks import CHECKED
from singularity.adapters.store.cleaning import CLEANED
from singularity.adapters.store.store import DATABASES

BY_SUBJECT = ("backtests", "checkpoints", "recall", "search", "transcripts")  # each entry begins with a subject's id
KEPT = (*DATABASES, "spool", "skills", CLEANED, "learner.lock", "waiting.lock", "sync.lock", "waiting-to-sync.lock")
CACHED = (*BY_SUBJECT, "conversations", "fired", "folders", "reports", "team", PATTERNS, LEARNERS_PATTERNS)
# The name itself, SQLite's companions, a rotated log, and the draft of an atomic write that was killed.
ENDINGS = ("", "-wal", "-shm", "-journal", ".[0-9]", ".????????.tmp")
OUR_MARK = frozenset({"format", "id", "tenant"})  # another program's config.json does not have all of these


def purge(home: Home) -> None:
    top = Path(home.folder)
    workspaces = dict.fromkeys([top / "workspaces", workspaces_folder(None, home)])
    made = [*_made(home), *(path for folder in workspaces for path in leftovers(folder))]
    for path in made:
        remove_tree(path)
    _clear_config(home)
    emptied = {folder for path in made for folder in path.parents if top in folder.parents}
    for folder in sorted(emptied, reverse=True):  # children first
        remove_if_empty(folder)


def remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _made(home: Home) -> Iterator[Path]:
    top = Path(home.folder)
    paths = [Path(home.log_file()), Path(home.hook_failure_file()), top / LEDGER, top / MADE_FOLDERS]
    others = (each for each in top.glob("tenants/*") if all((each / name).is_file() for name in DATABASES))
    for tenant in {home.tenant, *(each.name for each in others)}:
        paths += [top / "tenants" / tenant / name for name in KEPT]
        paths += [top / "cache" / tenant / name for name in (*CACHED, CHECKED, DAMAGE, MACHINE, SUBJECTS, ROUNDS)]
    for path in paths:
        for ending in ENDINGS:
            yield from path.parent.glob(escape(path.name) + ending)


def _clear_config(home: Home) -> None:
    """Remove our keys from the config, and the file if none is left. Other keys were there before us, and stay."""
    if not home.config.keys() >= OUR_MARK:
        return
    if others := {key: value for key, value in home.config.items() if key not in CONFIG_KEYS}:
        write_atomically(home.config_file, (json.dumps(others, indent=2, ensure_ascii=False) + "\n").encode())
    else:
        Path(home.config_file).unlink()

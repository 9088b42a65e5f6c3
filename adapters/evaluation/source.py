"""The repository that a suite's tasks are set in. It is only ever read."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from singularity.adapters.evaluation.suites import SuiteFile
from singularity.adapters.git.process import GitError, git, lines
from singularity.domain.base.errors import SingularityError, UsageError
from singularity.domain.evaluation.suite import SuiteMistake, SuiteTask


def named_source(file: SuiteFile, repo: Path | None) -> Path | None:
    """Return the top of the repository, whichever of its folders is named, or None if the suite generates its own."""
    if not (repo or file.suite.repository):
        if file.suite.generator:
            return None
        raise UsageError(f"The suite {file.suite.name} names no repository. Give a clone with --repo.")
    named = repo.resolve() if repo else file.beside(file.suite.repository)
    return Path(*lines(str(named), "rev-parse", "--show-toplevel") or [str(named)])  # a bare one has no top


@contextmanager
def open_source(file: SuiteFile, repo: Path | None) -> Iterator[Path]:
    if source := named_source(file, repo):
        if lines(str(source), "rev-parse", "--git-dir"):
            yield source
            return
        if repo:
            raise SingularityError(f"{source} is no git repository. Give --repo a clone.")
        raise SuiteMistake(file.path, "repository", f"{source} is no git repository")
    with TemporaryDirectory(prefix="singularity-source-", ignore_cleanup_errors=True) as folder:
        made = subprocess.run([sys.executable, file.beside(file.suite.generator), folder], capture_output=True)
        if made.returncode:
            last_words = made.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise SuiteMistake(file.path, "generator", f"it exited with {made.returncode}: {last_words}")
        yield Path(folder)


def pinned(file: SuiteFile, task: SuiteTask, source: Path) -> SuiteTask:
    """Return the task with its base resolved to a full commit id."""
    if not (found := lines(str(source), "rev-parse", "--verify", "--end-of-options", f"{task.base}^{{commit}}")):
        raise file.mistake(task, "base", f"{task.base!r} is no commit of {source}")
    return replace(task, base=found[-1])


def has_commit(repository: Path, commit: str) -> bool:
    """Return whether the repository has the commit. Only a full id counts, and no other name."""
    return lines(str(repository), "rev-parse", "--verify", "--end-of-options", f"{commit}^{{commit}}")[-1:] == [commit]


def absent_files(repository: Path, commit: str) -> list[str]:
    """Return the commit's files whose content a partial clone lacks."""
    objects = lines(str(repository), "rev-list", "--objects", "--no-walk", "--missing=print", commit)
    missing = {line[1:] for line in objects if line.startswith("?")}
    return [path for path, blob in _files(repository, commit) if blob in missing] if missing else []


def committed(repository: Path, commit: str, file: Path) -> bool:
    """Return whether the file lies in the repository and the commit has its path."""
    try:
        git(str(repository), "rev-parse", "--verify", f"{commit}:{file.relative_to(repository).as_posix()}")
    except (ValueError, GitError):
        return False
    return True


def _files(repository: Path, commit: str) -> Iterator[tuple[str, str]]:
    for entry in git(str(repository), "ls-tree", "-r", "-z", commit).split(b"\0")[:-1]:
        about, _, path = os.fsdecode(entry).partition("\t")
        yield path, about.split()[-1]

"""Today's tracked files, or those of a commit."""

import io
import os
from collections.abc import Callable, Sequence
from functools import cached_property

from singularity.adapters.git.checkout import native
from singularity.adapters.git.process import GitError, git, lines, lines_later
from singularity.domain.base.section_file import SectionFile
from singularity.domain.leads.lexicon import commit_of
from singularity.domain.text.path_sets import SortedPaths
from singularity.domain.text.text_files import LARGEST, text_of


class GitTree:
    """The files of the work tree or of a commit. `seconds` limits each git call; a slower one finds nothing."""

    def __init__(self, root: str, commit: str = "", seconds: float | None = None) -> None:
        self._root, self._commit, self._seconds = root, commit, seconds
        self._started: dict[tuple[str, ...], Callable[[], list[str]]] = {}  # by git's arguments
        self._supplements: dict[int, SectionFile | None] = {}  # by the lexicon's checksum

    def read_ahead(self, commits: int) -> None:
        """Start git for `paths` and for `log(commits)`, without waiting for it."""
        for arguments in [self._logging(commits), *([] if "paths" in vars(self) else [self._listing()])]:
            self._started[arguments] = lines_later(self._root, *arguments, seconds=self._seconds)

    @cached_property
    def paths(self) -> SortedPaths:
        return SortedPaths(self._ask(*self._listing()))

    def text(self, path: str) -> str | None:
        return self.any_text(path) if path in self.paths else None

    def any_text(self, path: str) -> str | None:
        """Return the text of a file, which need not be tracked."""
        if self._commit:
            return self.text_at(self._commit, path)
        try:
            return text_of(self._read(path))
        except OSError:
            return None

    def text_at(self, commit: str, path: str) -> str | None:
        try:
            return text_of(git(self._root, "cat-file", "blob", native(f"{commit}:{path}"), seconds=self._seconds))
        except GitError:
            return None

    def latest(self, commits: int) -> list[list[str]]:
        return [files for _, files in self.log(commits)]

    def log(self, commits: int) -> list[tuple[str, list[str]]]:
        """Return the subject line and the files of each of the latest first-parent commits, newest first."""
        found: list[tuple[str, list[str]]] = []
        for field in self._ask(*self._logging(commits)):
            if field.startswith("\x01"):
                found.append((field[1:], []))
            elif found:
                found[-1][1].append(field.lstrip("\n"))
        return found

    def renamed_since(self, commit: str) -> dict[str, str]:
        fields = self._changes_since(commit, "-M", "--name-status", "--diff-filter=R")
        return dict(zip(fields[1::3], fields[2::3], strict=False))

    def supplement_to(self, lexicon_file: SectionFile) -> SectionFile | None:
        """Return the lexicon's supplement for the tree's commit, or None if the lexicon is of that commit."""
        from singularity.adapters.git.contents import supplement_at  # a hook reads a kept one

        if (of := lexicon_file.checksum) not in self._supplements:
            commit = self._commit or self.head()
            is_due = commit and commit != commit_of(lexicon_file)
            data = supplement_at(self._root, commit, lexicon_file, self._seconds) if is_due else b""
            self._supplements[of] = SectionFile(io.BytesIO(data)) if data else None
        return self._supplements[of]

    def head(self) -> str:
        return "".join(self._ask("rev-parse", "--verify", "HEAD"))

    def gained_since(self, commit: str, word: str) -> list[str]:
        """Return the files in which the number of occurrences of `word` has changed since the commit."""
        return self._changes_since(commit, "--name-only", "--no-textconv", f"-S{word}")

    def files_holding(self, text: str) -> list[str]:
        at = [self._commit] if self._commit else []
        found = self._ask("grep", "-z", "-l", "-I", "-F", "--no-textconv", "-e", native(text), *at, "--")
        return [path.removeprefix(f"{self._commit}:") if at else path for path in found]

    def changes_of(self, commit: str, paths: Sequence[str]) -> str:
        options = (
            "-p",
            "-U1",
            "-m",
            "--first-parent",
            "--no-commit-id",
            "--no-textconv",
            "--no-ext-diff",
            "--no-color",
        )
        return "\n".join(self._ask("diff-tree", "-r", *options, "--end-of-options", commit, "--", *map(native, paths)))

    def _changes_since(self, commit: str, *options: str) -> list[str]:
        if self._commit:
            return self._ask("diff-tree", "-r", "-z", *options, commit, self._commit, "--")
        return self._ask("diff-index", "-z", "--ignore-submodules", *options, commit, "--")

    def _listing(self) -> tuple[str, ...]:
        return ("ls-tree", "-z", "-r", "--name-only", self._commit) if self._commit else ("ls-files", "-z")

    def _logging(self, commits: int) -> tuple[str, ...]:
        options = (f"--max-count={commits}", "--first-parent", "-m", "--no-renames", "--name-only", "--format=%x01%s")
        return ("log", "-z", *options, self._commit or "HEAD", "--")

    def _ask(self, *arguments: str) -> list[str]:
        wait = self._started.pop(arguments, None)
        return wait() if wait else lines(self._root, *arguments, seconds=self._seconds)

    def _read(self, path: str) -> bytes:
        # Git's names are UTF-8 whatever the locale. A link may lead out of the work tree, or to an untracked file.
        full = os.path.normpath(os.path.join(os.fsencode(self._root), path.encode()))
        if os.path.realpath(full) != full or not os.path.isfile(full):
            raise FileNotFoundError(path)
        with open(full, "rb") as file:
            return file.read(LARGEST + 1)

"""The checkout that an agent works in. It holds the base commit and its ancestors, and no way to anything later."""

import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from singularity.adapters.evaluation.source import absent_files
from singularity.adapters.git.process import GitError, git, lines, start
from singularity.adapters.home.files import PRIVATE_FILE, make_private_folder
from singularity.adapters.home.home import Home
from singularity.adapters.home.locks import taken
from singularity.adapters.home.removing import remove_tree
from singularity.domain.base.errors import SingularityError
from singularity.domain.evaluation.suite import NAME

ON_WINDOWS = r"C:\singularity-workspaces"  # outside the user's folder, and the CLAUDE.md that may be in it
INSTRUCTIONS = ("CLAUDE.md", "CLAUDE.local.md", ".claude/CLAUDE.md")
MARK, LOCK = ".ours", ".singularity-lock"  # beside a workspace, after a dot and its name
COMMITTER = ("-c", "user.name=agent", "-c", "user.email=agent@example.invalid")


def workspaces_folder(chosen: Path | None, home: Home) -> Path:
    usual = ON_WINDOWS if sys.platform == "win32" else os.path.join(home.folder, "workspaces")
    return Path(chosen or os.environ.get("SINGULARITY_WORKSPACES") or usual).expanduser().resolve()


def leftovers(workspaces: Path) -> Iterator[Path]:
    """Yield our workspaces, marks and locks in the folder. A workspace precedes the mark that shows it is ours."""
    for mark in workspaces.glob(f".*{MARK}"):
        if NAME.fullmatch(name := mark.name[1 : -len(MARK)]):
            yield from (mark.with_name(name), mark)
    yield from workspaces.glob(f".*{LOCK}")


def instructions_above(workspace: Path) -> list[Path]:
    return [file for folder in workspace.parents for name in INSTRUCTIONS if (file := folder / name).is_file()]


class Workspace:
    def __init__(self, path: Path, source: Path) -> None:
        self.path, self._source = path, source
        self._mark = path.with_name(f".{path.name}{MARK}")  # a folder without it is not ours, and is never deleted

    @contextmanager
    def held(self) -> Iterator[None]:
        """Lock the workspace for one run. Raise if it is in use, or if its folder is not ours."""
        make_private_folder(self.path.parent)
        lock = FileLock(self.path.with_name(f".{self.path.name}{LOCK}"), mode=PRIVATE_FILE)
        if not taken(lock):
            raise SingularityError(f"Another evaluation is using {self.path}. Wait for it, or give other --workspaces.")
        try:
            if os.path.lexists(self.path) and not self._mark.exists():
                raise SingularityError(f"{self.path} is not a workspace of ours. Move it, or give other --workspaces.")
            yield
        finally:
            lock.release()

    @contextmanager
    def at(self, base: str) -> Iterator[None]:
        """Check out `base` afresh, and delete it after the block with the hidden tests that were copied into it."""
        self._mark.touch(PRIVATE_FILE)
        try:
            remove_tree(self.path)
            self._check_out(base)
            yield
        finally:
            remove_tree(self.path)
            self._mark.unlink(missing_ok=True)

    def changes(self, base: str) -> tuple[bytes, tuple[str, ...]]:
        """Return the patch from the base, committed or not, and its files. The index stays as the agent left it."""
        index = self.path / ".git" / "index"
        index.with_suffix(".lock").unlink(missing_ok=True)  # of a git that the time limit ended
        before = index.read_bytes() if index.is_file() else None
        self._git("add", "--update")
        # A name that ends in a slash is another repository, as an experiment may leave. No patch can hold it.
        new = self._git("ls-files", "--others", "--exclude-standard", "-z").split(b"\0")[:-1]
        files = b"".join(name + b"\0" for name in new if not name.endswith(b"/"))
        self._git("update-index", "--add", "--replace", "-z", "--stdin", stdin=files)
        patch = self._git("diff-index", "--cached", "--patch", "--binary", base, "--")
        names = self._git("diff-index", "--cached", "--name-only", "-z", base, "--")
        if before:
            index.write_bytes(before)
        return patch, tuple(names.decode(errors="replace").split("\0")[:-1])

    def commit_of(self, base: str, patch: bytes, message: str) -> str:
        """Commit the patch on top of the base, and return the commit's id. The files stay as they are."""
        self._git("read-tree", base)
        if patch:
            self._git("apply", "--cached", "--whitespace=nowarn", stdin=patch)
        tree = self._git("write-tree", "--missing-ok").decode().strip()
        self._git("read-tree", base)
        return self._git(*COMMITTER, "commit-tree", "-p", base, tree, stdin=message.encode()).decode().strip()

    def put(self, files: Mapping[str, Path]) -> None:
        """Copy the files in, replacing whatever the agent left there. No link is followed out of the workspace."""
        for name, original in files.items():
            target = self.path / name
            for folder in (self.path / above for above in reversed(Path(name).parents[:-1])):
                if folder.is_symlink() or folder.is_file():
                    folder.unlink()
                folder.mkdir(exist_ok=True)
            remove_tree(target)
            shutil.copy(original, target)

    def _check_out(self, base: str) -> None:
        make_private_folder(self.path)
        hashes = lines(str(self._source), "rev-parse", "--show-object-format")[0]
        git(str(self.path), "init", "--quiet", "--template=", f"--object-format={hashes}")
        self._git("config", "core.logAllRefUpdates", "false")
        self._copy_objects(base)
        self._mark_shallow_roots(base)
        self._git("update-ref", "--no-deref", "HEAD", base)
        self._git("read-tree", base)
        absent = b"".join(os.fsencode(path) + b"\0" for path in absent_files(self.path, base))
        self._git("update-index", "--skip-worktree", "-z", "--stdin", stdin=absent)
        self._git("checkout-index", "--all", "--index")

    def _copy_objects(self, base: str) -> None:
        """Pipe in the base's history. A clone would bring later commits, and a pack file be drafted in the source."""
        with (
            start(str(self._source), "pack-objects", "-q", "--revs", "--stdout", "--missing=allow-any") as packer,
            start(str(self.path), "index-pack", "--stdin") as receiver,
        ):
            assert packer.stdin and packer.stdout and packer.stderr and receiver.stdin
            with packer.stdin:
                packer.stdin.write(f"{base}\n".encode())
            shutil.copyfileobj(packer.stdout, receiver.stdin)
            complaints = (packer.stderr.read() + receiver.communicate()[1]).decode(errors="replace")
        if packer.returncode or receiver.returncode:
            raise GitError(f"Cannot copy {base[:12]} from {self._source}: {' '.join(complaints.splitlines()[:1])}")

    def _mark_shallow_roots(self, base: str) -> None:
        if lines(str(self._source), "rev-parse", "--is-shallow-repository") == ["true"]:
            (self.path / ".git" / "shallow").write_bytes(git(str(self._source), "rev-list", "--max-parents=0", base))

    def _git(self, *arguments: str, stdin: bytes = b"") -> bytes:
        """Run git on the workspace alone. If .git were gone, git would otherwise act on a repository further up."""
        try:
            return git(str(self.path), "--git-dir=.git", "--work-tree=.", *arguments, stdin=stdin)
        except GitError as error:
            raise GitError(str(error).replace("--git-dir=.git", arguments[0], 1)) from None


@contextmanager
def scratch_workspace(source: Path, base: str, suite: str) -> Iterator[Workspace]:
    """Yield a temporary checkout of a base commit, for use without an agent."""
    with TemporaryDirectory(prefix="singularity-", ignore_cleanup_errors=True) as folder:
        workspace = Workspace(Path(folder).resolve() / (suite if NAME.fullmatch(suite) else "suite"), source)
        with workspace.at(base):
            yield workspace

"""Running the git command. Hooks use this: keep its imports light."""

from __future__ import annotations

import os
import subprocess

from singularity.domain.errors import SingularityError

# No lock in .git, no program of the repository's, and no fetch of what a partial clone lacks.
_OPTIONS = ("--no-optional-locks", "--literal-pathspecs", "-c", "core.fsmonitor=false", "-c", "log.showSignature=false")
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none", "GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"}
_REDIRECTING = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR")  # set inside git's own hooks


class GitError(SingularityError):
    pass


def start(folder: str, *arguments: str) -> subprocess.Popen[bytes]:
    environment = {name: value for name, value in os.environ.items() if name not in _REDIRECTING} | _OFFLINE
    pipe = subprocess.PIPE
    try:
        command = ["git", *_OPTIONS, "-C", folder, *arguments]
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment)
    except FileNotFoundError:
        raise SingularityError("git is not on PATH. Install it, and try again.") from None


def git(folder: str, *arguments: str, stdin: bytes = b"", seconds: float | None = None) -> bytes:
    with start(folder, *arguments) as process:
        try:
            output, errors = process.communicate(stdin, timeout=seconds)
        except subprocess.TimeoutExpired:
            process.kill()
            raise GitError(f"git {arguments[0]} took too long.") from None
    if process.returncode:
        reason = errors.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")
        raise GitError(f"git {arguments[0]} failed in {folder}: {reason}")
    return output


def lines(folder: str, *arguments: str, seconds: float | None = None) -> list[str]:
    """The lines of the output, or its fields after `-z`; none if git fails."""
    try:
        output = git(folder, *arguments, seconds=seconds).decode(errors="replace")
    except GitError:
        return []
    return [part for part in (output.split("\0") if "-z" in arguments else output.splitlines()) if part]

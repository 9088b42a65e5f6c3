"""Running the git command."""

from __future__ import annotations

import os
import sys
import time

from singularity.domain.base.errors import SingularityError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from subprocess import Popen

# Settings that a user may have changed, with the values under which git's output is parsed here.
_PINNED = (
    "core.fsmonitor=false",  # this and the next would run a program of the user's or the repository's
    "core.hooksPath=/dev/null",  # git knows this name on Windows too
    "diff.ignoreSubmodules=none",
    "diff.orderFile=/dev/null",  # if the user's file is missing from a repository, every diff there fails
    "diff.relative=false",
    "diff.renameLimit=1000",
    "diff.suppressBlankEmpty=false",
    "i18n.commitEncoding=UTF-8",
    "i18n.logOutputEncoding=UTF-8",
    "log.diffMerges=separate",
    "log.follow=false",
    "log.showRoot=true",
    "log.showSignature=false",
)
_OPTIONS = ("--no-optional-locks", "--literal-pathspecs", *(word for setting in _PINNED for word in ("-c", setting)))
# No fetch of what a partial clone lacks.
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none", "GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"}
_UNSET = frozenset(
    (
        *("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY"),  # set in git's hooks
        *("GIT_GLOB_PATHSPECS", "GIT_NOGLOB_PATHSPECS", "GIT_ICASE_PATHSPECS"),  # git refuses them beside literal ones
        *("GIT_CONFIG", "GIT_DIFF_OPTS"),  # another file for `git config`, and another form of patch
    )
)
_NO_GIT = "git is not on PATH. Install it, and try again."
_KILL = 9


class GitError(SingularityError):
    pass


def start(folder: str, *arguments: str) -> Popen[bytes]:
    from subprocess import PIPE, Popen

    try:
        return Popen(_command(folder, arguments), stdin=PIPE, stdout=PIPE, stderr=PIPE, env=_environment())
    except FileNotFoundError:
        raise SingularityError(_NO_GIT) from None


def git(folder: str, *arguments: str, stdin: bytes = b"", seconds: float | None = None) -> bytes:
    from subprocess import TimeoutExpired

    with start(folder, *arguments) as process:
        try:
            output, errors = process.communicate(stdin, timeout=seconds)
        except TimeoutExpired:
            process.kill()
            raise GitError(f"git {arguments[0]} took too long.") from None
    if process.returncode:
        reason = errors.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")
        raise GitError(f"git {arguments[0]} failed in {folder}: {reason}")
    return output


def lines(folder: str, *arguments: str, seconds: float | None = None) -> list[str]:
    """Run git and return the lines of its output, or its fields with `-z`. Return [] if git fails."""
    return GitQuery(folder, arguments, seconds).lines()


class GitQuery:
    """A git command whose output is read once. With `seconds`, as in a hook, it runs while the caller works."""

    def __init__(self, folder: str, arguments: tuple[str, ...], seconds: float | None) -> None:
        self._folder, self._arguments, self._seconds = folder, arguments, seconds
        self._running = _spawn(folder, arguments) if seconds is not None and sys.platform != "win32" else None

    def lines(self) -> list[str]:
        try:
            if self._running:
                data = _output_of(*self._running, self._seconds or 0)
            else:
                data = git(self._folder, *self._arguments, seconds=self._seconds)
        except GitError:
            return []
        output = data.decode(errors="replace")
        return [part for part in (output.split("\0") if "-z" in self._arguments else output.splitlines()) if part]


def _spawn(folder: str, arguments: tuple[str, ...]) -> tuple[int, int]:
    """Start git and return its pid and output pipe. Importing `subprocess` takes half as long as starting Python."""
    reader, writer = os.pipe()
    silenced = [(os.POSIX_SPAWN_OPEN, descriptor, os.devnull, os.O_RDWR, 0) for descriptor in (0, 2)]
    try:
        actions = [*silenced, (os.POSIX_SPAWN_DUP2, writer, 1)]
        return os.posix_spawnp("git", _command(folder, arguments), _environment(), file_actions=actions), reader
    except FileNotFoundError:
        os.close(reader)
        raise SingularityError(_NO_GIT) from None
    finally:
        os.close(writer)


def _output_of(process: int, reader: int, seconds: float) -> bytes:
    from select import select

    deadline, chunks = time.monotonic() + seconds, []
    with open(reader, "rb", buffering=0) as output:
        while (left := deadline - time.monotonic()) > 0 and select([output], [], [], left)[0]:
            if not (chunk := output.read(1 << 16)):
                break
            chunks.append(chunk)
        else:
            os.kill(process, _KILL)
    if os.waitpid(process, 0)[1]:
        raise GitError("git failed, or took too long.")
    return b"".join(chunks)


def _command(folder: str, arguments: tuple[str, ...]) -> list[str]:
    return ["git", *_OPTIONS, "-C", folder, *arguments]


def _environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in _UNSET} | _OFFLINE

"""Running the git command.

Importing `subprocess` costs a third of Python's start, so where the system allows, the lists that hooks ask for are
read without it.
"""

from __future__ import annotations

import os
import time
from functools import partial
from io import FileIO
from typing import TYPE_CHECKING

from singularity.domain.base.errors import SingularityError

if TYPE_CHECKING:
    from collections.abc import Callable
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
_PIECE = 1 << 20  # bytes that a pipe holds, and that are read at once
_KILL = 9  # SIGKILL, without the import of `signal`
_NO_GIT = "git is not on PATH. Install it, and try again."


class GitError(SingularityError):
    pass


def start(folder: str, *arguments: str) -> Popen[bytes]:
    from subprocess import PIPE, Popen

    try:
        return Popen(_command(folder, arguments), stdin=PIPE, stdout=PIPE, stderr=PIPE, env=_environment())
    except FileNotFoundError:
        raise SingularityError(_NO_GIT) from None


def _command(folder: str, arguments: tuple[str, ...]) -> list[str]:
    return ["git", *_OPTIONS, "-C", folder, *arguments]


def _environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in _UNSET} | _OFFLINE


def git(folder: str, *arguments: str, stdin: bytes = b"", seconds: float | None = None) -> bytes:
    return _output_of(start(folder, *arguments), folder, arguments[0], stdin, seconds)


def _output_of(process: Popen[bytes], folder: str, verb: str, stdin: bytes, seconds: float | None) -> bytes:
    from subprocess import TimeoutExpired

    with process:
        try:
            output, errors = process.communicate(stdin, timeout=seconds)
        except TimeoutExpired:
            process.kill()
            raise GitError(f"git {verb} took too long.") from None
    if process.returncode:
        reason = errors.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")
        raise GitError(f"git {verb} failed in {folder}: {reason}")
    return output


def lines(folder: str, *arguments: str, seconds: float | None = None) -> list[str]:
    """Run git and return the lines of its output, or its fields with `-z`. Return [] if git fails."""
    return lines_later(folder, *arguments, seconds=seconds)()


def lines_later(folder: str, *arguments: str, seconds: float | None = None) -> Callable[[], list[str]]:
    """Start git, and return a function that waits for what `lines` would return."""
    if hasattr(os, "posix_spawnp"):
        output_within = partial(_read_to_the_end, *_spawn(folder, arguments))
    else:
        output_within = partial(_output_of, start(folder, *arguments), folder, arguments[0], b"")

    def wait() -> list[str]:
        try:
            output = output_within(seconds).decode(errors="replace")
        except GitError:
            return []
        return list(filter(None, output.split("\0") if "-z" in arguments else output.splitlines()))

    return wait


def _spawn(folder: str, arguments: tuple[str, ...]) -> tuple[int, FileIO]:
    """Start git without input and with its errors unheard. Return its process id and its output."""
    import fcntl

    reading, writing = os.pipe()
    try:  # noqa: SIM105
        fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, _PIECE)  # so that git gets on with a long list while we import
    except (AttributeError, OSError):  # only Linux lets a pipe grow, and only so far
        pass
    unused = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_RDWR, 0) for stream in (0, 2)]
    streams = [(os.POSIX_SPAWN_DUP2, writing, 1), *unused]
    output = FileIO(reading)
    try:
        return os.posix_spawnp("git", _command(folder, arguments), _environment(), file_actions=streams), output
    except FileNotFoundError:
        output.close()
        raise SingularityError(_NO_GIT) from None
    finally:
        os.close(writing)


def _read_to_the_end(process: int, output: FileIO, seconds: float | None) -> bytes:
    from select import select

    began, pieces = time.monotonic(), list[bytes]()
    with output:
        while not pieces or pieces[-1]:
            left = None if seconds is None else max(began + seconds - time.monotonic(), 0)
            if is_late := not select([output], [], [], left)[0]:
                os.kill(process, _KILL)
                break
            pieces.append(output.read(_PIECE))
    try:
        has_failed = bool(os.waitpid(process, 0)[1])
    except ChildProcessError:  # a process that was started with SIGCHLD ignored is not told
        has_failed = False
    if is_late or has_failed:
        raise GitError("git failed, or took too long.")
    return b"".join(pieces)

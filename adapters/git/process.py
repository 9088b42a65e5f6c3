"""Running the git command."""

import os
from collections.abc import Callable
from subprocess import PIPE, Popen, TimeoutExpired

from singularity.domain.base.errors import SingularityError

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


class GitError(SingularityError):
    pass


def start(folder: str, *arguments: str) -> Popen[bytes]:
    environment = {name: value for name, value in os.environ.items() if name not in _UNSET} | _OFFLINE
    try:
        return Popen(
            ["git", *_OPTIONS, "-C", folder, *arguments], stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment
        )
    except FileNotFoundError:
        raise SingularityError(_NO_GIT) from None


def git(folder: str, *arguments: str, stdin: bytes = b"", seconds: float | None = None) -> bytes:
    return _output_of(start(folder, *arguments), folder, arguments[0], stdin, seconds)


def _output_of(process: Popen[bytes], folder: str, verb: str, stdin: bytes, seconds: float | None) -> bytes:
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
    process = start(folder, *arguments)

    def wait() -> list[str]:
        try:
            output = _output_of(process, folder, arguments[0], b"", seconds).decode(errors="replace")
        except GitError:
            return []
        return list(filter(None, output.split("\0") if "-z" in arguments else output.splitlines()))

    return wait

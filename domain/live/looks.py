"""Which tool calls are look-ups, and what they read and searched for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise
from posixpath import join, normpath
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.text.prompt_kinds import commands_in
from singularity.domain.text.shell_line import commands_run
from singularity.domain.text.shell_words import arguments_to, git_action

if TYPE_CHECKING:
    from singularity.domain.live.moment import FinishedCall

READERS = ("cat", "head", "nl", "sed", "tail")
OPTIONS_WITH_A_VALUE = ("-A", "-B", "-C", "-m", "-t", "-T", "-g", "--type", "--glob", "--include", "--exclude")


class Look(NamedTuple):
    read: Sequence[str] = ()  # paths in the work tree, which need not exist
    patterns: Sequence[str] = ()
    shown: Sequence[str] = ()  # what `git show` was given
    searched: Sequence[str] = ()  # the files and folders that the searches were given
    folder: str = ""  # in which the last of them ran


def look_of(call: FinishedCall, cwd: str, relative: Callable[[str], str | None]) -> Look:
    """Return what the call looked at. In a shell line, a command that filters another's output is no look-up."""
    inside = [path for path in map(relative, call.paths) if path]
    if call.kind == "read":
        return Look(read=inside)
    if call.kind == "search" and call.text:
        return Look(patterns=[call.text], searched=inside, folder=(cwd and relative(cwd)) or "")
    read, patterns, shown, searched, ran_in = [], [], [], [], ""
    for words, folder in commands_run(call.text, cwd, relative) if call.kind == "shell" else ():
        verb, *rest = git_action(words) or [""]
        search = rest if verb == "grep" else arguments_to("grep", words) or arguments_to("rg", words) or []
        sought, places = _sought_and_where(search)
        if sought and not _goes_elsewhere(call.text, words, relative):
            patterns += sought
            searched += [_from_the_top(folder, word) for word in places]
            ran_in = folder
        shown += rest if verb == "show" else []
        operands = next(filter(None, (arguments_to(program, words) for program in READERS)), [])
        files = (word for word in operands if "." in word.rpartition("/")[2] and word[0] not in "-/~$")
        read += [_from_the_top(folder, word) for word in files]
    return Look(read, patterns, shown, searched, ran_in)


def _sought_and_where(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """Return the patterns that `grep` or `rg` is given, and the files and folders."""
    pairs = [(before, word) for before, word in pairwise(["", *arguments]) if before not in OPTIONS_WITH_A_VALUE]
    patterns = [word for before, word in pairs if before == "-e"]
    operands = [word for before, word in pairs if before != "-e" and not word.startswith("-")]
    return (patterns, operands) if patterns else (operands[:1], operands[1:])


def _goes_elsewhere(line: str, words: Sequence[str], relative: Callable[[str], str | None]) -> bool:
    """Return whether a command of the line may run in another checkout, whose files have the same paths."""
    folders = [each[-1].strip("\"'") for each in commands_in(line) if each[0] == "cd"]
    folders += [word for before, word in pairwise(words[:3]) if (words[0], before) == ("git", "-C")]
    return any(each.startswith("~") or (each.startswith("/") and not relative(f"{each}/file")) for each in folders)


def _from_the_top(folder: str, path: str) -> str:
    return normpath(join(folder, path))

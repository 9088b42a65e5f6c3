"""Which files a stretch read and changed. Of an edit's text only digests are held, to see it undone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b

from singularity.domain.sessions.roots import Roots, resolve
from singularity.domain.sessions.steps import ShellCommand
from singularity.domain.sessions.stretch import Reading
from singularity.domain.text.shell_words import from_program, git_action, unquoted

MOST_RANGES = 6
MOST_BLOCKS = 12
NUMBERED_LINE = re.compile(r"^ *(\d+)[→\t]", re.MULTILINE)
SED_RANGE = re.compile(r"(\d+),(\d+)p")
IN_PLACE = re.compile(r"-[a-z]*i.*|--in-place.*")
FILE_NAME = re.compile(r"[\w./@+-]*\w\.\w+")
SCRATCH_SUFFIXES = (".log", ".out", ".tmp", ".bak")

Lines = tuple[int, int]


def digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()


@dataclass
class _Change:
    before: str | None  # None where the text is unknown, as for an edit made by a command
    after: str | None
    turns: set[int]
    created: bool = False


class Files:
    def __init__(self) -> None:
        self._changes: dict[str, list[_Change]] = {}
        self._read: dict[str, list[Lines]] = {}
        self._blocks: dict[str, list[str]] = {}

    def edit(self, path: str, turn: int, old: str | None = None, new: str | None = None, created: bool = False) -> None:
        changes = self._changes.setdefault(path, [])
        before, after = (None if text is None else digest(text.strip()) for text in (old, new))
        # An edit of what an earlier one wrote continues it. If it undoes that one, neither counts.
        earlier = next((change for change in changes[::-1] if old and change.after == before), None)
        if earlier is None:
            changes.append(_Change(before, after, {turn}, created))
        elif earlier.before == after != before:
            changes.remove(earlier)
        else:
            earlier.after = after
            earlier.turns.add(turn)

    def restore(self, path: str) -> None:
        """Drop the edits of a file or folder that git has restored. New files stay, as git leaves them alone."""
        for name, changes in self._changes.items():
            if _is_under(name, path) and not (changes and changes[0].created):
                changes.clear()

    def remove(self, path: str) -> None:
        for name, changes in self._changes.items():
            if _is_under(name, path) and changes and changes[0].created:
                changes.clear()

    def read(self, path: str, lines: Lines | None, blocks: Sequence[str] = ()) -> None:
        self._blocks[path] = list(dict.fromkeys([*self._blocks.get(path, ()), *blocks]))[:MOST_BLOCKS]
        ranges = self._read.setdefault(path, [])
        if lines and lines not in ranges and len(ranges) < MOST_RANGES:
            ranges.append(lines)

    def edited(self, turn: int | None = None) -> list[str]:
        return [
            path
            for path, changes in self._changes.items()
            if any(turn is None or turn in change.turns for change in changes)
        ]

    def only_read(self) -> list[Reading]:
        return [
            Reading(path=path, lines=tuple(sorted(ranges)), blocks=tuple(self._blocks[path]))
            for path, ranges in self._read.items()
            if not self._changes.get(path)
        ]


def lines_shown(output: str) -> Lines | None:
    """Return the range of lines that a read covered, from the numbers in its margin."""
    numbers = NUMBERED_LINE.findall(output)
    return (int(numbers[0]), int(numbers[-1])) if numbers else None


def touched_by(step: ShellCommand, roots: Roots) -> Iterator[tuple[str, str, Lines | None]]:
    """Yield (action, path, lines) for each file that the command's words show it to touch.

    The action is "read", "edit", "restore" or "remove".
    """
    program, *rest = [unquoted(word) for word in from_program(step.simple.words)]
    names = [word for word in rest if not word.startswith("-")]
    files = [name for name in names if FILE_NAME.fullmatch(name)]
    action = [unquoted(word) for word in git_action(step.simple.words)]
    written = [unquoted(name) for simple in (step.simple, *step.filters) for name in simple.writes]
    written += [unquoted(pipe.words[-1]) for pipe in step.filters if pipe.words[0] == "tee"]
    deeds: list[tuple[str, str]] = []
    if program in ("sed", "perl") and any(IN_PLACE.fullmatch(word) for word in rest):
        deeds = [("edit", name) for name in files]
    elif program in ("cat", "echo", "printf") and written:
        deeds = [("edit", name) for name in written if not name.endswith(SCRATCH_SUFFIXES)]
    elif program in ("cat", "sed", "head", "tail", "nl"):
        deeds = [("read", name) for name in files]
    elif program == "rm":
        deeds = [("remove", name) for name in names]
    elif action[:1] == ["checkout"] or (action[:1] == ["restore"] and "--staged" not in action):
        deeds = [("restore", name) for name in action[1:] if not name.startswith("-")]
    elif action[:2] == ["reset", "--hard"]:
        yield "restore", "", None
    span = next(filter(None, map(SED_RANGE.fullmatch, names)), None)
    for deed, name in deeds:
        if (absolute := resolve(step.cwd, name)) and (path := roots.relative(absolute)) is not None:
            yield deed, path, (int(span[1]), int(span[2])) if span else None


def _is_under(name: str, path: str) -> bool:
    return not path or name == path or name.startswith(path + "/")

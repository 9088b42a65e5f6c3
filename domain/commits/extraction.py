"""Observing a commit: everything that learning and judging will ever need of it, and none of its added code."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from singularity.domain.commits.commit import Commit, Edit, FileChange
from singularity.domain.commits.compared import Compared, compare, kept_anchor, kept_blocks
from singularity.domain.commits.exclusions import MOST_EDITS_IN_A_FILE, MOST_FILES, is_bot, is_generated, is_ignored
from singularity.domain.commits.moves import moved_blocks, pair_renames
from singularity.domain.commits.raw import Diff, Hunk, RawChange, RawCommit, ReadText
from singularity.domain.log.identity import digest
from singularity.domain.places.outline import DEEPEST
from singularity.domain.text.redaction import redact
from singularity.domain.text.spelling import occurrences, occurs
from singularity.domain.text.task import Task
from singularity.domain.text.words import phrases, split

MOST_FILES_SEARCHED_FOR_MOVES = 150
ANCHOR_REACH = 4  # lines
LONGEST_SUBJECT = 200
LONGEST_BODY = 600

_MERGE = re.compile(r"Merge(?:d in| (?:pull request|branch|remote-tracking|tag|commit)\b| \S+ into )")
_NO_TITLE = re.compile(r"Conflicts|\* .*:(?: \(\d+ commits\))?$", re.MULTILINE)  # lists that git itself adds
_NUMBER = re.compile(r"\s*\([#!]\d+\)")
_CODE = re.compile(r"```.*?(?:```|\Z)|^(?: {4}|\t).*?$", re.DOTALL | re.MULTILINE)
_NO_PROSE = re.compile(r"^(?:[A-Z][A-Za-z]*(?:-[A-Za-z]+)+: |#[ \t]|See merge request|-{3,}).*$", re.MULTILINE)
_REVERT = re.compile(r"This reverts commit ([0-9a-f]{7,64})")
MOST_NAMES = 3
LONGEST_NAME = 5  # words
CREATED_PATH = 3  # a name in a new file's path counts as much as this many files


def observe_commit(raw: RawCommit, changes: Sequence[RawChange] | None, read: ReadText, diff: Diff) -> Commit:
    """`changes` is None where they cannot be known, as at the edge of a shallow clone."""
    subject, body = task_of(raw.message)
    commit = Commit(id=raw.id, parents=raw.parents, at=raw.at, authored_at=raw.authored_at)
    commit = replace(commit, subject=subject, reverts=reverted_by(raw.message))
    if changes is None:
        return replace(commit, skipped="unreadable")
    read = cache(read)
    generated = tuple(change.path for change in changes if change.new and is_generated(change.path))[:MOST_FILES]
    changes = [change for change in changes if not (is_ignored(change.path) or is_generated(change.path))]
    changes, renames = pair_renames(changes, read)
    commit = replace(commit, moves=tuple(renames))
    if is_bot(raw.author):
        return replace(commit, skipped="bot")
    if len(raw.parents) > 1 and not subject:
        return replace(commit, skipped="merge")
    if not raw.parents or len(changes) > MOST_FILES_SEARCHED_FOR_MOVES:
        return replace(commit, skipped="bulk")
    files = [file for change in changes if (file := compare(change, read, diff))]
    commit = replace(commit, moves=(*renames, *moved_blocks(files if len(files) > 1 else [])))
    if len(changes) + len(renames) > MOST_FILES:
        return replace(commit, skipped="bulk")
    if not files:
        return replace(commit, skipped="empty")
    written = [Written(f.change.path, f.old.text if f.change.old else None, "\n".join(f.added())) for f in files]
    names = names_in(subject, written)
    return replace(
        commit,
        body=body,
        names=names,
        files=tuple(_file_change(file, names) for file in files),
        generated=generated,
        patch=digest(*((file.change.path, file.removed(), file.added()) for file in files)),
        inverse=digest(*((file.change.path, file.added(), file.removed()) for file in files)),
    )


def _file_change(file: Compared, names: Sequence[str]) -> FileChange:
    if not (file.change.old and file.change.new):
        return FileChange(file.change.path, "create" if file.change.new else "delete")
    edits = (_edit(file, _aligned(hunk, file), names) for hunk in file.hunks[:MOST_EDITS_IN_A_FILE])
    return FileChange(file.change.path, "edit", tuple(edits))


def _aligned(hunk: Hunk, file: Compared) -> Hunk:
    """An inserted block that ends as its neighbour does can be shown shifted. Take the shift that begins outermost."""
    if hunk.old_start != hunk.old_end:
        return hunk
    best, shift = 0, 0
    while shift < min(hunk.old_start, hunk.new_start):
        shift += 1
        if file.new.lines[hunk.new_start - shift] != file.new.lines[hunk.new_end - shift]:
            break
        if _first_depth(file, hunk.new_start - shift, hunk.new_end) < _first_depth(
            file, hunk.new_start - best, hunk.new_end
        ):
            best = shift
    return Hunk(hunk.old_start - best, hunk.old_end - best, hunk.new_start - best, hunk.new_end - best)


def _first_depth(file: Compared, start: int, end: int) -> int:
    return next((depth for line in file.new.lines[start:end] if (depth := file.old.depth_of(line)) < DEEPEST), DEEPEST)


def _edit(file: Compared, hunk: Hunk, names: Sequence[str]) -> Edit:
    old, added = file.old, file.new.lines[hunk.new_start : hunk.new_end]
    following = next((d for at in range(hunk.old_end, len(old.lines)) if (d := old.depth(at)) < DEEPEST), -1)
    replaced = (old.depth(at) for at in range(hunk.old_start, hunk.old_end))
    depth = next((each for each in replaced if each < DEEPEST), _first_depth(file, hunk.new_start, hunk.new_end))
    if depth == DEEPEST:  # only comments and blank lines: they belong with what follows
        depth = max(following, 0)
    return Edit(
        line=hunk.new_start + 1,
        blocks=kept_blocks(old, hunk.old_start, depth),
        above=kept_anchor(old, range(max(hunk.old_start - ANCHOR_REACH, 0), hunk.old_start)[::-1]),
        below=kept_anchor(old, range(hunk.old_end, min(hunk.old_end + ANCHOR_REACH, len(old.lines)))),
        replaced=hunk.old_end - hunk.old_start,
        last=following < depth,
        names=spellings_in(names, "\n".join(added)),
    )


def task_of(message: str) -> tuple[str, str]:
    """Return the subject and body without code, trailers or secrets. A merge's task comes from its body, if any."""
    subject, _, body = message[:20_000].strip().partition("\n")
    body = _NO_PROSE.sub("", _CODE.sub("", body)).strip()
    if _MERGE.match(subject):
        subject, _, body = ("" if _NO_TITLE.match(body) else body).partition("\n")
    subject = " ".join(_NUMBER.sub("", subject).split())
    return redact(subject)[:LONGEST_SUBJECT], redact(" ".join(body.split()))[:LONGEST_BODY]


def reverted_by(message: str) -> str:
    return found[1] if (found := _REVERT.search(message)) else ""


class Written(NamedTuple):
    """What a commit did to one file."""

    path: str
    before: str | None  # None for a new file
    added: str


def names_in(subject: str, files: Sequence[Written]) -> tuple[str, ...]:
    """Return the phrases of the subject that the diff brought into files that lacked them, most widely used first."""
    names = map(" ".join, phrases(split(Task(subject).wording), LONGEST_NAME))
    scores = {name: 0.0 for name in names if not name.isdigit()}
    for file in files:  # one at a time, so that each is put in lower case once
        for name in scores:
            scores[name] += _novelty(name, file)
    ranked = sorted(filter(scores.get, scores), key=lambda name: (-scores[name], -len(name)))
    return tuple(name for at, name in enumerate(ranked) if not any(name in better for better in ranked[:at]))[
        :MOST_NAMES
    ]


def spellings_in(names: Sequence[str], text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text[start:end] for name in names for start, end in occurrences(name, text)))


def _novelty(name: str, file: Written) -> float:
    if file.before is None:
        return (
            CREATED_PATH * occurs(name, file.path.rpartition("/")[2]) + occurs(name, file.path.rpartition("/")[0]) / 2
        )
    if not occurs(name, file.added):
        return 0
    return 0 if occurs(name, file.before) else 1

"""What stays of a forgotten commit: its place in the history, and the moves that other records need."""

import re
from collections.abc import Collection, Iterator, Sequence

from singularity.domain.commits.commit import Commit
from singularity.domain.commits.follow_moves import MoveFollower
from singularity.domain.commits.order import oldest_first
from singularity.domain.log.blobs import Blob, blob_of
from singularity.domain.log.events import CommitStubbed
from singularity.domain.log.identity import digest

_WORD = re.compile(r"\w+")


def is_stub(commit: Commit) -> bool:
    return commit.skipped == "forgotten"


def stubs_of(forgotten: Sequence[Commit], others: Sequence[Commit]) -> dict[CommitStubbed, Blob]:
    """Return a stub for each `forgotten` commit. It keeps a move only if a place of the `others` goes along with it."""
    ids = {commit.id for commit in forgotten}
    others = [commit for commit in others if commit.id not in ids]
    needed = set()
    if any(commit.moves for commit in forgotten):
        moves = MoveFollower(oldest_first([*others, *forgotten]), {})
        needed = {move for commit in others for move in moves.moves_after(commit)}
    stubs = {}
    for commit in forgotten:
        stub = Commit(
            id=commit.id,
            parents=commit.parents,
            merges=commit.merges,
            at=commit.at,
            authored_at=commit.authored_at,
            skipped="forgotten",
            moves=tuple(move for move in commit.moves if move in needed),
            patch=commit.patch,
            subject_digest=_subject_digest(commit),
        )
        blob = blob_of(stub)
        stubs[CommitStubbed(commit=commit.id, observation=blob.ref)] = blob
    return stubs


class Copies:
    """Tells another form of a forgotten change from new work that happens to make the same diff."""

    def __init__(self, patches: Collection[str], forgotten: Collection[str], commits: Sequence[Commit]) -> None:
        """`patches` are the diffs of the `forgotten` commits. `commits` are all that are known, stubs among them."""
        self._patches = set(patches)
        self._commits = {commit.id: commit for commit in commits}
        self._originals = [commit for commit in commits if is_stub(commit) or commit.id in forgotten]

    def includes(self, commit: Commit) -> bool:
        """Return whether the commit is a rebased, picked, amended or squashed copy of a forgotten one, or its undo."""
        if commit.inverse in self._patches:
            undone = (each for each in self._ancestors(commit) if each.patch == commit.inverse)
            latest = max(undone, key=lambda each: each.at, default=None)
            return latest is None or latest in self._originals or self._is_copy(latest)
        return commit.patch in self._patches and self._is_copy(commit)

    def _is_copy(self, commit: Commit) -> bool:
        originals = [each for each in self._originals if each.patch == commit.patch]
        if not originals:  # only the diff is known, as for a teammate's commit
            return True
        if not commit.reverts and any(each in originals for each in self._ancestors(commit)):
            return False  # the change was taken out in between, and this makes it anew
        quoted = set(_phrase_digests(f"{commit.subject} {commit.body}"))
        return any(each.authored_at == commit.authored_at or _subject_digest(each) in quoted for each in originals)

    def _ancestors(self, commit: Commit) -> Iterator[Commit]:
        waiting, passed = [commit], set()
        while waiting:
            child = waiting.pop()
            for parent in (*child.parents, *child.merges):
                if parent in self._commits and parent not in passed:
                    passed.add(parent)
                    waiting.append(self._commits[parent])
                    yield self._commits[parent]


def _subject_digest(commit: Commit) -> str:
    return commit.subject_digest or digest(*_WORD.findall(commit.subject))


def _phrase_digests(text: str) -> Iterator[str]:
    words = _WORD.findall(text)
    return (digest(*words[start:end]) for start in range(len(words)) for end in range(start + 1, len(words) + 1))

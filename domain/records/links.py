"""One change counts once, however it arrives: rebased, amended, picked, squashed or merged. A reverted one never."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence

from singularity.domain.events import CommitsLinked
from singularity.domain.records.commit import Commit

SQUASH_DAYS = 60
SHORTEST_TELLING_SUBJECT = 8  # characters


def link_commits(known: Sequence[Commit], new: Sequence[Commit], reachable: Container[str]) -> list[CommitsLinked]:
    """Links for the commits just observed. `reachable` holds the history that they were found in."""
    fresh = {commit.id for commit in new}
    stranded = [commit for commit in known if commit.id not in reachable and commit.files]
    everything = sorted([*known, *new], key=lambda commit: commit.at)
    links = [*_repeats_and_reverts(everything), *(link for commit in new for link in _absorbed_by(commit, stranded))]
    ids = {commit.id for commit in everything}
    links += [
        CommitsLinked(earlier=merged, later=commit.id, reason="merged")
        for commit in everything
        if commit.files
        for merged in commit.merges
        if merged in ids
    ]
    return list({(link.earlier, link.later): link for link in links if {link.earlier, link.later} & fresh}.values())


def _repeats_and_reverts(commits: Sequence[Commit]) -> Iterator[CommitsLinked]:
    standing: dict[str, Commit] = {}  # by patch
    by_prefix: dict[str, list[Commit]] = defaultdict(list)
    reverts: set[str] = set()
    for commit in commits:
        named = (each for each in by_prefix.get(commit.reverts[:7], ()) if each.id.startswith(commit.reverts))
        undone = next(named, None)
        if not undone and commit.subject.lower().startswith(("revert", "undo", "back out")):
            undone = standing.get(commit.inverse)
        if undone and undone.id not in reverts:  # taking back a revert is the change once more
            reverts.add(commit.id)
            standing.pop(undone.patch, None)
            yield CommitsLinked(earlier=undone.id, later=commit.id, reason="reverted")
        elif commit.patch:
            if (same := standing.get(commit.patch)) and (
                same.subject == commit.subject or same.authored_at == commit.authored_at
            ):
                yield CommitsLinked(earlier=same.id, later=commit.id, reason="rewritten")
            standing[commit.patch] = commit
        by_prefix[commit.id[:7]].append(commit)


def _absorbed_by(commit: Commit, stranded: Sequence[Commit]) -> Iterator[CommitsLinked]:
    """Commits that were learned on a branch, and that this one replaces."""
    paths = {file.path for file in commit.files}
    places = {(file.path, edit.above) for file in commit.files for edit in file.edits}
    for old in stranded if paths else ():
        if not 0 <= commit.at - old.at <= SQUASH_DAYS * 86_400:
            continue
        touched = {file.path for file in old.files}
        created = {file.path for file in old.files if file.action == "create"}
        amended = old.authored_at == commit.authored_at and old.subject == commit.subject
        if old.patch == commit.patch or (amended and touched & paths):
            yield CommitsLinked(earlier=old.id, later=commit.id, reason="rewritten")
        elif touched <= paths:
            quoted = len(old.subject) >= SHORTEST_TELLING_SUBJECT and old.subject in f"{commit.subject} {commit.body}"
            same_spots = all((file.path, edit.above) in places for file in old.files for edit in file.edits)
            if quoted or (created and same_spots):
                yield CommitsLinked(earlier=old.id, later=commit.id, reason="squashed")

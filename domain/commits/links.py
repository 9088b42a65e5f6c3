"""Links between commits, so that a change counts once even if rebased, amended, cherry-picked, squashed or merged.

A reverted change does not count at all.
"""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from heapq import heappop, heappush

from singularity.domain.commits.commit import Commit
from singularity.domain.commits.sketch import Sketch
from singularity.domain.log.events import CommitsLinked, LinkReason

DAY = 86_400
SQUASH_DAYS = 60
SHORTEST_ID = 7  # with which a message names a commit
UNDOING = ("revert", "undo", "back out")
SHORTEST_TELLING_SUBJECT = 8  # characters
LOOKED_BACK = 4000  # commits; a new one is not taken for the amend or squash of an older one of the main line


def worth_linking(sketches: Sequence[Sketch], fresh: Sequence[Commit], side: Container[str]) -> Sequence[Sketch]:
    """Return the commits that `link_commits` needs for the `fresh` ones. `side` are those beside the main line.

    Only a revert, a repeated diff or a merge can point further back than the latest.
    """
    ids, patches = {commit.id for commit in fresh}, {commit.patch for commit in fresh if commit.patch}
    merged = {each for commit in fresh for each in commit.merges}
    first = next((at for at, sketch in enumerate(sketches) if sketch.id in ids), len(sketches))
    older = sketches[: max(first - LOOKED_BACK, 0)]
    if any(map(_may_revert, fresh)) or any(sketch.patch in patches or sketch.id in merged for sketch in older):
        return sketches
    return [*(sketch for sketch in older if sketch.id in side), *sketches[len(older) :]]


def link_commits(commits: Sequence[Commit], fresh: Container[str], reachable: Container[str]) -> list[CommitsLinked]:
    """Return the links that involve a `fresh` commit.

    `commits` come oldest first; `reachable` is the head's history.
    """
    links = [*_repeats_and_reverts(commits), *_replacements(commits, fresh, reachable), *_merges(commits)]
    news: dict[tuple[str, str], CommitsLinked] = {}
    for link in links:
        if link.earlier in fresh or link.later in fresh:
            news.setdefault((link.earlier, link.later), link)
    return list(news.values())


def reverts_of_the_unknown(commits: Sequence[Commit | Sketch]) -> set[str]:
    """Return the ids of the commits that revert one which has not been observed.

    They get no link, because a link is permanent and the reverted commit may turn out to be a revert itself.
    """
    reverts = [commit for commit in commits if commit.reverts]
    known = {commit.id[:SHORTEST_ID] for commit in commits} if reverts else ()
    return {commit.id for commit in reverts if commit.reverts[:SHORTEST_ID] not in known}


def _merges(commits: Sequence[Commit]) -> Iterator[CommitsLinked]:
    """Yield a link from each merged commit to its merge, if the merge is a change of its own and so replaces them."""
    ids = {commit.id for commit in commits}
    for commit in commits:
        for merged in commit.merges if commit.files else ():
            yield from [CommitsLinked(earlier=merged, later=commit.id, reason="merged")] if merged in ids else []


def _repeats_and_reverts(commits: Sequence[Commit]) -> Iterator[CommitsLinked]:
    standing: dict[str, Commit] = {}  # by patch
    by_prefix: dict[str, list[Commit]] = defaultdict(list)
    reverts: set[str] = set()
    for commit in commits:
        undone = _undone_by(commit, standing, by_prefix.get(commit.reverts[:SHORTEST_ID], ()))
        if undone and undone.id not in reverts:  # taking back a revert is the change once more
            reverts.add(commit.id)
            standing.pop(undone.patch, None)
            for earlier in (undone.id, *undone.merges):
                yield CommitsLinked(earlier=earlier, later=commit.id, reason="reverted")
        elif commit.reverts and not undone:  # of a commit that has not been observed yet
            reverts.add(commit.id)
        elif commit.patch:
            same = standing.get(commit.patch)
            if same and (same.subject == commit.subject or same.authored_at == commit.authored_at):
                yield CommitsLinked(earlier=same.id, later=commit.id, reason="rewritten")
            standing[commit.patch] = commit
        by_prefix[commit.id[:SHORTEST_ID]].append(commit)


def _undone_by(commit: Commit, standing: Mapping[str, Commit], suspects: Sequence[Commit]) -> Commit | None:
    """Return the commit that this one reverts, or None.

    The diff is tried before the message, which after a rebase names a commit that has been replaced.
    """
    if not _may_revert(commit):
        return None
    return standing.get(commit.inverse) or next((each for each in suspects if each.id.startswith(commit.reverts)), None)


def _may_revert(commit: Commit) -> bool:
    return bool(commit.reverts) or commit.subject.lower().startswith(UNDOING)


def _replacements(
    commits: Sequence[Commit], fresh: Container[str], reachable: Container[str]
) -> Iterator[CommitsLinked]:
    """Yield a link for each commit that was learned on a branch and that a later commit has replaced."""
    stranded: dict[str, Commit] = {}  # in a long history, thousands: all that is too old to be known as reachable
    fresh_stranded: dict[str, Commit] = {}
    by_age: list[tuple[float, str]] = []
    for commit in (each for each in commits if each.files):
        while by_age and commit.at - by_age[0][0] > SQUASH_DAYS * DAY:
            fresh_stranded.pop(stranded.pop(heappop(by_age)[1]).id, None)
        earlier = stranded if commit.id in fresh else fresh_stranded
        squashed = _squashed_into(commit, stranded) if earlier and commit.id in reachable else set()
        for old in earlier.values():
            if reason := _replaced(old, commit, commit.id in reachable) or ("squashed" if old.id in squashed else None):
                yield CommitsLinked(earlier=old.id, later=commit.id, reason=reason)
        if commit.id not in reachable:
            stranded[commit.id] = commit
            fresh_stranded |= {commit.id: commit} if commit.id in fresh else {}
            heappush(by_age, (commit.at, commit.id))


def _squashed_into(new: Commit, stranded: dict[str, Commit]) -> set[str]:
    """Return the commits of a branch that between them changed just the new commit's files, beside the same lines."""
    paths = {file.path for file in new.files}
    for tip in reversed(stranded.values()):
        branch: list[Commit] = []
        commit: Commit | None = tip
        while commit and paths.issuperset(file.path for file in commit.files):
            branch.append(commit)
            commit = stranded.get(commit.parents[0]) if commit.parents else None
        if len(branch) > 1 and _edits_cover(branch, new):
            return {each.id for each in branch}
    return set()


def _edits_cover(branch: Sequence[Commit], new: Commit) -> bool:
    files = [file for commit in branch for file in commit.files]
    beside = {(file.path, line) for file in files for edit in file.edits for line in (edit.above, edit.below)}
    return {file.path for file in files} == {file.path for file in new.files} and all(
        (file.path, edit.above) in beside or (file.path, edit.below) in beside
        for file in new.files
        for edit in file.edits
    )


def _replaced(old: Commit, new: Commit, may_be_a_squash: bool) -> LinkReason | None:
    touched, paths = ({file.path for file in commit.files} for commit in (old, new))
    amended = old.authored_at == new.authored_at and (old.subject == new.subject or old.parents == new.parents)
    if old.patch == new.patch or (amended and touched & paths):
        return "rewritten"
    if not (may_be_a_squash and touched <= paths):
        return None
    quoted = len(old.subject) >= SHORTEST_TELLING_SUBJECT and old.subject in f"{new.subject} {new.body}"
    # A file that only now comes to this history, and that the old commit knew, came from the old commit's branch.
    brought_along = any(file.action == "create" and file.path in touched for file in new.files)
    return "squashed" if quoted or brought_along else None

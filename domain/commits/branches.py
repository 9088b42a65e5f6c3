"""Where each observed commit stands among a repository's branches, and so what it may teach.

A *merged* commit is on the main line, and teaches everything. An *unmerged* one is a record too, but takes nothing
away: its moves, reverts and other conventions count only once it is merged. A commit that is *gone* teaches nothing.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Set
from typing import Literal, NamedTuple

from singularity.domain.commits.commit import Commit
from singularity.domain.log.events import CommitObserved, CommitsLinked, CommitsLocated
from singularity.domain.sessions.listed_commits import Listed

Standing = Literal["gone", "unmerged", "merged"]
RANK: dict[Standing, int] = {"gone": 0, "unmerged": 1, "merged": 2}

USUAL_MAIN_BRANCHES = ("main", "master", "trunk", "develop")
LONGEST_SIDE_BRANCH = 50  # commits; what lies further below the head is a line of its own, and is merged


class CloneView(NamedTuple):
    """What one clone knows of the observed commits."""

    main_line: Set[str]
    reached: Set[str]  # by any ref
    stored: Set[str]  # unreached commits that it still has, unless only its shallow depth cuts them off
    is_shallow: bool


def standings_in(events: Iterable[object]) -> dict[str, Standing]:
    """Return the latest logged standing of each commit. One that is not listed is merged."""
    standings: dict[str, Standing] = {}
    for event in events:
        if isinstance(event, CommitsLocated):
            for standing in RANK:
                standings |= dict.fromkeys(getattr(event, standing), standing)
    return standings


def is_gone(event: object, standings: Mapping[str, Standing]) -> bool:
    """Return whether the event observes a commit that no ref reaches any more."""
    return isinstance(event, CommitObserved) and standings.get(event.commit) == "gone"


def holds(link: CommitsLinked, standings: Mapping[str, Standing]) -> bool:
    """Return whether a link counts: a commit cannot replace or revert one of a higher standing."""
    return RANK[standings.get(link.later, "merged")] >= RANK[standings.get(link.earlier, "merged")]


def main_branches(refs: Mapping[str, str], branched_off: Callable[[], Set[str]]) -> list[str]:
    """Return the refs of the main line, here and upstream. `refs` maps each to the ref that it points to, if any.

    If no branch name identifies it, the main line is the local branches that were not made from another.
    """
    named = [refs.get(f"refs/remotes/{remote}/HEAD", "").split("/", 3)[-1] for remote in ("upstream", "origin")]
    for name in filter(None, [*named, *USUAL_MAIN_BRANCHES]):
        forms = (f"refs/heads/{name}", f"refs/remotes/origin/{name}", f"refs/remotes/upstream/{name}")
        if found := [ref for ref in forms if ref in refs]:
            return found
    return sorted({ref for ref in refs if ref.startswith("refs/heads/")} - branched_off())


def made_on_top(unreached: Sequence[Sequence[str]]) -> set[str]:
    """Return the unreached commits that descend from a reached one. A row is a commit and its parents, oldest first."""
    listed, found = {row[0] for row in unreached}, set()
    for commit, *parents in unreached:
        if any(parent in found or parent not in listed for parent in parents):
            found.add(commit)
    return found


def seen_in(clone: CloneView, commits: Iterable[str], before: Mapping[str, Standing]) -> dict[str, Standing]:
    """Return the standing of each commit that this clone can judge. `before` is its previous answer.

    A commit that it never had may be a teammate's or another clone's. In a shallow clone, an old one is merely cut off.
    """
    seen: dict[str, Standing] = {}
    for commit in commits:
        was_pruned = before.get(commit, "merged") != "merged" if clone.is_shallow else commit in before
        if commit in clone.reached:
            seen[commit] = "merged" if commit in clone.main_line else "unmerged"
        elif commit in clone.stored or was_pruned:
            seen[commit] = "gone"
    return seen


def news_of(
    seen: Mapping[str, Standing],
    before: Mapping[str, Standing],
    logged: Mapping[str, Standing],
    missing: Collection[str] = (),
) -> CommitsLocated | None:
    """Return the changes of standing that a clone must log, or None.

    It lowers a commit only once, so that it cannot keep contradicting a clone that is ahead. `missing` are commits that
    it has never had: all it knows is that they are not on its main line.
    """
    news: dict[str, Standing] = {commit: "unmerged" for commit in missing if commit not in logged}
    for commit, standing in seen.items():
        rise = RANK[standing] - RANK[logged.get(commit, "merged")]
        if rise > 0 or (rise < 0 and before.get(commit) != standing):
            news[commit] = standing
    lists = {standing: tuple(sorted(each for each in news if news[each] == standing)) for standing in RANK}
    return CommitsLocated(merged=lists["merged"], unmerged=lists["unmerged"], gone=lists["gone"]) if news else None


def rewrites_among(listed: Iterable[Listed], gone: Collection[Commit]) -> list[str]:
    """Return the ids of the listed commits that may be rewrites of the `gone` ones.

    An amend and a rebase keep the time of authorship, and a squash has all the files.
    """
    authored = {commit.authored_at for commit in gone}
    touched = {frozenset(file.path for file in commit.files) for commit in gone if commit.files}
    return [each.id for each in listed if each.authored_at in authored or any(map(each.paths.issuperset, touched))]

"""Whether a session belongs to a repository, and which of its folders was that repository's top.

The folder settles it only while the same clone is still there. After a rename, or once a work tree is gone, it takes
a commit, a remote, or lines that came into the repository from the session. File names alone prove nothing: they only
locate the top.
"""

import re
from collections import Counter
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from math import inf
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct

from singularity.domain.sessions.footprint import Footprint, MadeCommit
from singularity.domain.sessions.listed_commits import CLOCK_SLACK, LATEST_COMMIT, Listed
from singularity.domain.sessions.roots import INNER_WORKTREE, Roots, resolve

FEWEST_LINES = 3  # that can speak for a repository, or against it
FEWEST_FILES = 3  # whose absence speaks against it
MOST_OF = 2 / 3
MOST_TOPS = 3  # that are tried for one session

Whose = Literal["ours", "excluded", "other"]
Reason = Literal["gone", "outside", "replaced", "unreadable", "excluded", "other"]


class WorkTree(NamedTuple):
    """The work tree that is at a folder today."""

    top: str  # as the session spelled it
    whose: Whose
    since: float  # from when it is known to have held that folder

    def was_there(self, at: float) -> bool:
        return self.since <= at + CLOCK_SLACK


class Changed(NamedTuple):
    added: set[str]
    removed: set[str]


class Repository(Protocol):
    """What this module needs to know of the repository. Lines are as `telling_lines` gives them."""

    @property
    def paths(self) -> Collection[str]:
        """Return the tracked files."""

    @property
    def begun(self) -> float:
        """Return the time of the first commit, or 0 if a shallow clone cannot tell."""

    def work_tree_at(self, folder: str) -> WorkTree | None:
        """Return the work tree, of any repository, that the folder is in or is known to have been in."""

    def exists(self, folder: str) -> bool: ...

    def commit(self, abbreviation: str, top: str = "") -> Listed | None:
        """Return the commit, also if no branch holds it any more. With `top`, look in that work tree instead."""

    def has_remote(self, address: str) -> bool | None:
        """Return whether it is one of the repository's remotes, or None if either side has none to compare."""

    def lines_in(self, paths: Iterable[str]) -> set[str]:
        """Return the lines that these files hold today."""

    def changed(self, paths: Collection[str], since: float, until: float) -> Changed:
        """Return the lines that commits of that time and uncommitted edits changed. A first commit does not count."""


class PassedOver(Struct, frozen=True):
    reason: Reason
    transcript: str
    folder: str = ""  # that the session began in


class Tie(NamedTuple):
    """Either the repository's top as the session knew it, or why the session is not the repository's."""

    top: str = ""
    passed_over: Reason | None = None


def tie_by_folder(cwd: str, began: float, repository: Repository) -> Tie | None:
    """Return what the folder that a session began in settles, or None if the transcript has to be read."""
    tree = repository.work_tree_at(cwd) if cwd else None
    if tree and tree.whose == "excluded":
        return Tie(passed_over="excluded")
    if tree and tree.was_there(began):
        return Tie(tree.top) if tree.whose == "ours" else Tie(passed_over="other")
    return None


def tie_by_work(footprint: Footprint, repository: Repository) -> Tie:
    """Return the tie that the session's work proves, with the surest kind of evidence first."""
    cwd = footprint.opened.cwd
    trees = dict.fromkeys(repository.work_tree_at(folder) for folder in (cwd, *footprint.folders) if folder)
    ours = [tree for tree in trees if tree and tree.whose == "ours"]
    top = (
        next((tree.top for tree in ours if tree.was_there(footprint.opened.at)), "")
        or _top_by_commits(footprint, repository)
        or _top_by_opening(footprint, repository)
        or _top_by_lines(footprint, repository)
        or next((tree.top for tree in ours if not _was_another_project(footprint, tree.top, repository)), "")
    )
    if top:
        return Tie(re.sub(f"{INNER_WORKTREE}$", "", top))  # the top above takes its inner work trees along
    if ours:
        return Tie(passed_over="replaced")
    if cwd and not repository.exists(cwd):
        return Tie(passed_over="gone")
    return Tie(passed_over="other" if cwd and repository.work_tree_at(cwd) else "outside")


def tops_by_neighbours(
    untied: Sequence[Footprint], tied: Mapping[str, Sequence[float]], repository: Repository
) -> dict[str, str]:
    """Return, by session id, the tops of sessions that prove nothing, where others in the same folder do.

    `tied` gives for each top when the repository's sessions began there. One folder may serve many projects, as a
    container's does, so the nearest session that tells anything must be this repository's, on either side.
    """
    tops = {}
    for top in sorted(tied, key=len):
        here = [footprint for footprint in untied if _is_in(top, footprint.opened.cwd)]
        strangers = [footprint.opened.at for footprint in here if _was_another_project(footprint, top, repository)]
        for footprint in here:
            opened = footprint.opened
            earlier = max((at for at in tied[top] if at <= opened.at), default=-inf)
            later = min((at for at in tied[top] if at >= opened.at), default=inf)
            if any(earlier <= at <= later for at in strangers) or _is_anothers(opened.cwd, "", footprint, repository):
                continue
            if not footprint.commits or _lines_came_here(footprint, Roots([top]), repository):
                tops[opened.session] = top
    return tops


def likeliest_top(footprint: Footprint, tracked: Container[str], top_today: str) -> str:
    """Return the top of a session that is known to be the repository's, for which file names are enough."""
    cwd, today = footprint.opened.cwd, Roots([top_today])
    if any(folder and today.relative(folder) is not None for folder in (cwd, *footprint.folders)):
        return top_today
    tops = _tops_of(footprint.paths, tracked)
    return _top_around(cwd, footprint.paths, tracked) or next(iter(tops), cwd or top_today)


def _top_by_commits(footprint: Footprint, repository: Repository) -> str:
    """Return the top in which the session made one of this repository's commits."""
    for made in footprint.commits:
        commit = None if _is_anothers(made.folder, made.id, footprint, repository) else repository.commit(made.id)
        if commit and _is_same(made, commit, footprint):
            tops = (_top_around(made.folder, footprint.paths, known) for known in (commit.paths, repository.paths))
            return (
                next(filter(None, tops), "") or made.folder or next(iter(_tops_of(footprint.paths, commit.paths)), "")
            )
    return ""


def _is_same(made: MadeCommit, commit: Listed, footprint: Footprint) -> bool:
    """Return whether more agrees than an id of seven digits, which a large repository may have by chance."""
    return made.subject == commit.subject or footprint.opened.at <= commit.at <= footprint.end + CLOCK_SLACK


def _top_by_opening(footprint: Footprint, repository: Repository) -> str:
    """Return the top if the session began in a work tree with this remote, or on a commit of this repository.

    Projects made from one template share its commits, so the commit counts only where nothing else speaks against it.
    """
    opened = footprint.opened
    if not opened.cwd or _is_anothers(opened.cwd, opened.head, footprint, repository):
        return ""
    is_ours = repository.has_remote(opened.remote)
    if is_ours is None:
        is_ours = bool(opened.head and repository.commit(opened.head)) and not footprint.commits
    return (_top_around(opened.cwd, footprint.paths, repository.paths) or opened.cwd) if is_ours else ""


def _top_by_lines(footprint: Footprint, repository: Repository) -> str:
    """Return the top from which the session's lines came here.

    A session that names commits, none of which is here, at most made the same change in another project.
    """
    opened = footprint.opened
    for top in _tops_of(footprint.written, repository.paths)[:MOST_TOPS]:
        roots = Roots([top])
        named = [made.id for made in footprint.commits if roots.relative(made.folder) is not None]
        lacks_head = opened.head and roots.relative(opened.cwd) is not None and not repository.commit(opened.head)
        if named or lacks_head or _is_anothers(top, "", footprint, repository):
            continue
        if _lines_came_here(footprint, roots, repository):
            return top
    return ""


def _lines_came_here(footprint: Footprint, roots: Roots, repository: Repository) -> bool:
    """Return whether the session's files and lines are mostly here, and some of the lines were not before it."""
    by_file = _seen_from(roots, footprint.written)
    files = {*by_file, *filter(None, map(roots.relative, footprint.existing))}
    written = set().union(*by_file.values())
    if len(written) < FEWEST_LINES or sum(file in repository.paths for file in files) < MOST_OF * len(files):
        return False
    added = written & repository.changed(by_file, footprint.opened.at, footprint.end + LATEST_COMMIT).added
    present = added | (written & repository.lines_in(by_file))
    return len(added) >= FEWEST_LINES and len(present) >= MOST_OF * len(written)


def _was_another_project(footprint: Footprint, top: str, repository: Repository) -> bool:
    """Return whether the session is at odds with the clone that has since taken its folder.

    Mostly that is the same project cloned again, which lacks all that was never pushed. So the absence of the
    session's work is not enough.
    """
    opened, roots = footprint.opened, Roots([top])
    if repository.has_remote(opened.remote) is False and opened.head and not repository.commit(opened.head):
        return True
    existing = set(filter(None, map(roots.relative, footprint.existing)))
    found_by_file, written_by_file = _seen_from(roots, footprint.found), _seen_from(roots, footprint.written)
    found, written = set().union(*found_by_file.values()), set().union(*written_by_file.values())
    has_strange_files = len(existing) >= FEWEST_FILES and not any(file in repository.paths for file in existing)
    could_tell = len(found) >= FEWEST_LINES or (footprint.commits and len(found | written) >= FEWEST_LINES)
    if not (has_strange_files or could_tell):
        return False
    changed = repository.changed(written_by_file, opened.at, inf)
    known = repository.lines_in(written_by_file).union(*changed)
    if footprint.commits and footprint.end < repository.begun:  # then a few like lines are a template's
        return len(written & known) < MOST_OF * len(written) or known.isdisjoint(found | written)
    return known.isdisjoint(found | written)


def _is_anothers(folder: str, commit: str, footprint: Footprint, repository: Repository) -> bool:
    """Return whether the folder is another repository's: it was there at the time, or it has the commit too."""
    tree = repository.work_tree_at(folder) if folder else None
    if not tree or tree.whose == "ours":
        return False
    if tree.whose == "excluded" or tree.was_there(footprint.opened.at):
        return True
    return bool(commit and repository.commit(commit, tree.top))


def _top_around(folder: str, paths: Collection[str], known: Container[str]) -> str:
    """Return the likeliest top among the folder and those above it."""
    return next((top for top in _tops_of(paths, known) if _is_in(top, folder)), "")


def _tops_of(paths: Iterable[str], known: Container[str]) -> list[str]:
    """Return the folders from which some of the paths are known files, those with most first, then the higher."""
    counts: Counter[str] = Counter()
    for path in paths:
        parts = resolve("", path).split("/")
        counts.update("/".join(parts[:cut]) for cut in range(2, len(parts)) if "/".join(parts[cut:]) in known)
    return sorted(counts, key=lambda top: (-counts[top], len(top), top))


def _is_in(top: str, folder: str) -> bool:
    return f"{resolve('', folder)}/".startswith(f"{resolve('', top)}/")


def _seen_from(roots: Roots, lines: Mapping[str, set[str]]) -> dict[str, set[str]]:
    return {inside: lines[path] for path in lines if (inside := roots.relative(path))}

"""Asking git which commits a clone's branches reach. A failed listing raises `GitError`, so it never looks empty."""

from collections.abc import Collection, Sequence, Set
from contextlib import suppress

from msgspec import Struct

from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.process import GitError, git
from singularity.domain.commits.branches import LONGEST_SIDE_BRANCH, CloneView, made_on_top, main_branches


class Walk(Struct, frozen=True):
    """Which commits the main line's tips were found to reach, and which not. That stays true of these tips for good."""

    tips: Sequence[str] = ()
    reached: frozenset[str] = frozenset()
    missed: frozenset[str] = frozenset()


def read_clone(checkout: Checkout, commits: Set[str], earlier: Walk) -> tuple[CloneView, Walk]:
    """Return what the clone knows of these commits, and the walk that the next call can go on from."""
    root, is_shallow = checkout.root, checkout.is_shallow
    listing = _ask(root, "for-each-ref", "--format=%(refname) %(symref)", "refs/heads", "refs/remotes")
    refs = dict(line.partition(" ")[::2] for line in listing)
    main = main_branches(refs, lambda: _branched_off(root)) or ["HEAD"]
    walk = _walk(root, frozenset(commits), main, Walk() if is_shallow else earlier)
    main_line, others = walk.reached, walk.missed
    if is_shallow:  # its tips reach more once it is deepened
        walk = Walk()
    if not others:
        return CloneView(main_line, main_line, set(), is_shallow), walk
    long_branch = (f"HEAD~{LONGEST_SIDE_BRANCH}", "--not", *main)
    main_line |= _reached(root, others, "--invert-grep", "-i", "-E", "--grep=^(revert|undo|back out)", *long_branch)
    reached = main_line | _reached(root, others, "--exclude=refs/stash", "--all", "--not", *main)
    asked = "".join(f"{commit}\n" for commit in others - reached)
    stored = others.intersection(_ask(root, "cat-file", "--batch-check=%(objectname)", stdin=asked) if asked else ())
    if is_shallow and stored:
        unreached = ("--parents", "--topo-order", "--reverse", "--stdin", "--not", "--exclude=refs/stash", "--all")
        stored &= made_on_top(
            [line.split() for line in _ask(root, "rev-list", *unreached, stdin="\n".join(stored) + "\n")]
        )
    return CloneView(main_line, reached, stored, is_shallow), walk


def _walk(folder: str, commits: frozenset[str], main: Sequence[str], earlier: Walk) -> Walk:
    """Walk the main line: only its new part, if it has all that the earlier tips had, and each commit that is new."""
    tips = _ask(folder, "rev-list", "--ignore-missing", "--no-walk", *main, "--")
    if earlier.tips and _reaches_all(folder, tips, [*earlier.tips, *(commits - earlier.reached - earlier.missed)]):
        missed = commits & earlier.missed
        missed -= _reached(folder, missed, *tips, "--not", *earlier.tips) if missed else set()
    else:
        missed = commits - _reached(folder, commits, *tips or main)
    return Walk(tips, commits - missed, missed)


def _reaches_all(folder: str, tips: Sequence[str], commits: Sequence[str]) -> bool:
    """Return whether the tips are sure to reach the commits. Where clocks were wrong, git may stop looking too soon."""
    asked = "".join(f"{commit}\n" for commit in [*commits, *(f"^{tip}" for tip in tips)])
    with suppress(GitError):  # the clone lacks one
        return not _ask(folder, "rev-list", "--max-count=1", "--stdin", stdin=asked)
    return False


def _reached(folder: str, commits: Collection[str], *tips: str) -> set[str]:
    return {commit for commit in _ask(folder, "rev-list", "--ignore-missing", *tips, "--") if commit in commits}


def _branched_off(folder: str) -> set[str]:
    """Return the local branches that were made from another, as far as their reflogs remember."""
    made = _ask(folder, "log", "--walk-reflogs", "--branches", "--grep-reflog=^branch: Created from", "--format=%gd")
    return {f"refs/heads/{entry.rpartition('@{')[0]}" for entry in made}


def _ask(folder: str, *arguments: str, stdin: str = "") -> list[str]:
    return git(folder, *arguments, stdin=stdin.encode()).decode(errors="replace").splitlines()

"""Asking git which commits a clone's branches reach. A failed listing raises `GitError`, so it never looks empty."""

import os
from collections.abc import Collection

from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.process import git
from singularity.domain.commits.branches import LONGEST_SIDE_BRANCH, CloneView, made_on_top, main_branches


def read_clone(checkout: Checkout, commits: Collection[str]) -> CloneView:
    """Return what the clone knows of these commits."""
    root, is_shallow = checkout.root, os.path.exists(os.path.join(checkout.common_folder, "shallow"))
    listing = _ask(root, "for-each-ref", "--format=%(refname) %(symref)", "refs/heads", "refs/remotes")
    refs = dict(line.partition(" ")[::2] for line in listing)
    main = main_branches(refs, lambda: _branched_off(root)) or ["HEAD"]
    main_line = _reached(root, commits, *main)
    if not (others := {commit for commit in commits if commit not in main_line}):
        return CloneView(main_line, main_line, set(), is_shallow)
    long_branch = (f"HEAD~{LONGEST_SIDE_BRANCH}", "--not", *main)
    main_line |= _reached(root, others, "--invert-grep", "-i", "-E", "--grep=^(revert|undo|back out)", *long_branch)
    reached = main_line | _reached(root, others, "--exclude=refs/stash", "--all")
    asked = "".join(f"{commit}\n" for commit in others - reached)
    stored = others.intersection(_ask(root, "cat-file", "--batch-check=%(objectname)", stdin=asked) if asked else ())
    if is_shallow and stored:
        unreached = ("--parents", "--topo-order", "--reverse", "--stdin", "--not", "--exclude=refs/stash", "--all")
        stored &= made_on_top(
            [line.split() for line in _ask(root, "rev-list", *unreached, stdin="\n".join(stored) + "\n")]
        )
    return CloneView(main_line, reached, stored, is_shallow)


def _reached(folder: str, commits: Collection[str], *tips: str) -> set[str]:
    return {commit for commit in _ask(folder, "rev-list", "--ignore-missing", *tips, "--") if commit in commits}


def _branched_off(folder: str) -> set[str]:
    """Return the local branches that were made from another, as far as their reflogs remember."""
    made = _ask(folder, "log", "--walk-reflogs", "--branches", "--grep-reflog=^branch: Created from", "--format=%gd")
    return {f"refs/heads/{entry.rpartition('@{')[0]}" for entry in made}


def _ask(folder: str, *arguments: str, stdin: str = "") -> list[str]:
    return git(folder, *arguments, stdin=stdin.encode()).decode(errors="replace").splitlines()

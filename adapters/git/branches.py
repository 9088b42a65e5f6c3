"""Asking git which commits a clone's branches reach."""

import os
from collections.abc import Collection

from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.process import git
from singularity.domain.records.branches import LONGEST_SIDE_BRANCH, Clone, main_branches


def read_clone(checkout: Checkout, commits: Collection[str]) -> Clone:
    """Return what the clone knows of these commits. Raises `GitError`: a failed listing is not an empty one."""

    def ask(*arguments: str, stdin: str = "") -> list[str]:
        return git(checkout.root, *arguments, stdin=stdin.encode()).decode(errors="replace").splitlines()

    def reached_from(*tips: str) -> set[str]:
        return {commit for commit in ask("rev-list", "--ignore-missing", *tips, "--") if commit in commits}

    listing = ask("for-each-ref", "--format=%(refname) %(symref)", "refs/heads", "refs/remotes")
    main = main_branches(dict(line.partition(" ")[::2] for line in listing))
    main_line = reached_from(*main, f"HEAD~{LONGEST_SIDE_BRANCH}" if main else "HEAD")
    others = [commit for commit in commits if commit not in main_line]
    reached = main_line | reached_from("--exclude=refs/stash", "--all") if others else main_line
    unreached = "".join(f"{commit}\n" for commit in others if commit not in reached)
    found = ask("cat-file", "--batch-check=%(objectname)", stdin=unreached) if unreached else []
    is_shallow = os.path.exists(os.path.join(checkout.common_folder, "shallow"))
    return Clone(main_line, reached, {line for line in found if line in commits}, is_shallow)

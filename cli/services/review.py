"""Reviewing the work in a repository, with the recall file that hooks read."""

from pathlib import Path

from singularity.adapters.git.changes import changed_files
from singularity.adapters.git.process import lines
from singularity.adapters.git.tree import GitTree
from singularity.adapters.home.home import Home
from singularity.cli.locating import checkout_at
from singularity.cli.progress import Progress
from singularity.cli.services.recall import commit_named, opened_recall_file
from singularity.domain.base.errors import NOTHING_LEARNED, SingularityError
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.review.change import Change
from singularity.domain.review.review import Review, review


def review_work(home: Path | None, repo: Path | None, base: str | None, progress: Progress) -> Review | None:
    """Review the uncommitted work, with the commits since the branch left `base`. Return None if there is none."""
    checkout = checkout_at(repo)
    if Home(home).excludes(checkout):
        raise SingularityError(f"{checkout.root} is excluded, so memory knows nothing of it.")
    start = "HEAD"
    if base:
        named = commit_named(checkout, base)
        start = next(iter(lines(checkout.root, "merge-base", named, "HEAD")), named)
    tree = GitTree(checkout.root)
    with opened_recall_file(home, checkout, None, progress) as section_file:
        if section_file is None:
            raise SingularityError(NOTHING_LEARNED)
        files = changed_files(checkout.root, start, tree)
        return review(Change(files, tree), RecallFile(section_file, tree)) if files else None

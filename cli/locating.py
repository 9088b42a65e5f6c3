"""The repository that a command is about."""

from pathlib import Path

from singularity.adapters.git.checkout import Checkout, find_checkout
from singularity.adapters.git.process import git
from singularity.domain.base.errors import SingularityError


def checkout_at(repo: Path | None) -> Checkout:
    folder = repo or Path.cwd()
    if not folder.is_dir():
        raise SingularityError(f"{folder} is not a folder.")
    if not (checkout := find_checkout(folder)):
        raise SingularityError(f"{folder} is not in a git work tree. Go into one, or name it with --repo.")
    return checkout


def checkout_if_any(repo: Path | None) -> Checkout | None:
    """Return the checkout, or None outside a repository. A `repo` that is given must be in one."""
    return checkout_at(repo) if repo else find_checkout(".")


def no_commits(checkout: Checkout) -> SingularityError:
    reason = refusal_of(checkout)  # it may have commits that git refuses to read
    return SingularityError(reason or f"{checkout.root} has no commits yet, so there is nothing to learn from.")


def refusal_of(checkout: Checkout) -> str:
    """Return why git will not read this repository, as when another user owns it; "" if it will."""
    try:
        git(checkout.root, "rev-parse", "--git-dir")
    except SingularityError as error:
        return str(error)
    return ""

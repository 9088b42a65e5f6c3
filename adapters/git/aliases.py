"""Asking git for a repository's aliases."""

import os
from urllib.parse import unquote

from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.process import lines
from singularity.domain.subjects import is_folder, remote_alias, root_alias


def aliases_of(checkout: Checkout, seconds: float | None = None) -> list[str]:
    """Surest first. There are none before the first commit."""
    roots = _roots(checkout.root, seconds)
    if not roots:
        return []
    url = _remote(checkout.root)
    remotes = [alias] if url and (alias := remote_alias(url)) else []
    if not os.path.exists(os.path.join(checkout.common_folder, "shallow")):
        return roots + remotes
    if url and is_folder(url):  # a shallow clone's root is false, but its origin knows the true one
        remotes = _roots(os.path.join(checkout.root, unquote(url.removeprefix("file://"))), seconds)
    return remotes + roots


def _roots(folder: str, seconds: float | None) -> list[str]:
    """By first parents only: a subtree that was merged in brings a root of its own."""
    roots = lines(folder, "rev-list", "--first-parent", "--max-parents=0", "HEAD", "--", seconds=seconds)
    return [root_alias(commit) for commit in roots]


def _remote(folder: str) -> str:
    """Only the one that it was cloned from: another remote may be another project."""
    urls = dict(line.partition(" ")[::2] for line in lines(folder, "config", "--get-regexp", r"^remote\..*\.url$"))
    return urls.get("remote.origin.url") or (next(iter(urls.values())) if len(urls) == 1 else "")

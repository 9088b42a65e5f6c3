"""Asking git for the signs that identify a clone, such as its root commits and remotes."""

import json
import os
from collections.abc import Iterator
from urllib.parse import unquote

from singularity.adapters.git.checkout import Checkout, find_checkout
from singularity.adapters.git.process import lines
from singularity.domain.log.identity import content_ref, digest
from singularity.domain.log.subjects import Signs, is_folder, names_a_template, root_alias, signs_from

LONGEST_CHAIN = 4  # clones of clones on this machine
LATEST_COMMITS = 100  # among which an earlier head is looked for


def signs_of(checkout: Checkout, seconds: float | None = None, before: Signs | None = None) -> Signs | None:
    """Return the clone's signs, or None before its first commit.

    Finding the root means walking all of history. That is spared if the head has only gone on from the one `before`.
    """
    is_shallow = checkout.is_shallow
    walk = ("rev-list", "--first-parent", f"--max-count={LATEST_COMMITS}", "HEAD", "--")
    latest = lines(checkout.root, *walk, seconds=seconds)
    roots = list(before.roots) if before and before.head in latest and not is_shallow else []
    if not (latest and (roots := roots or _roots(checkout.root, seconds))):
        return None
    sources: list[Checkout] = []
    urls = list(_remotes(checkout, sources, seconds))
    if is_shallow:  # its root is false, but a folder that it was cloned from knows the true one
        folders = [*(each.root for each in sources), *(url for _, url in urls if os.path.isdir(url))]
        roots = [*(root for folder in folders[:1] for root in _roots(folder, seconds)), *roots]
    return signs_from(roots, urls, is_shallow=is_shallow)._replace(
        clone=_clone_id(checkout, roots[0]),
        sources=[_clone_id(each, roots[0]) for each in sources],
        name=content_ref(json.dumps(checkout.name, ensure_ascii=False).encode()),  # as the ref of its blob
        head=latest[0],
    )


def holds(checkout: Checkout, commit: str, seconds: float | None = None) -> bool:
    """Return whether the clone has the commit."""
    asked = ("--verify", "--quiet", "--end-of-options", f"{commit}^{{commit}}")
    return bool(lines(checkout.root, "rev-parse", *asked, seconds=seconds))


def _roots(folder: str, seconds: float | None) -> list[str]:
    """Return the root commits' aliases, by first parents only: a merged subtree brings a root of its own."""
    roots = lines(folder, "rev-list", "--first-parent", "--max-parents=0", "HEAD", "--", seconds=seconds)
    return [root_alias(commit) for commit in roots]


def _clone_id(checkout: Checkout, root: str) -> str:
    """Return an id that survives a rename. Inodes are reused, so it includes the time of a file git writes once."""
    description = os.path.join(checkout.common_folder, "description")
    born = os.stat(description).st_mtime_ns if os.path.exists(description) else 0
    return digest("clone", root, os.stat(checkout.common_folder).st_ino, born)


def _remotes(checkout: Checkout, sources: list[Checkout], seconds: float | None) -> Iterator[tuple[str, str]]:
    """Yield each remote's name and URL. One that is a work tree is added to `sources`, and yields its own instead."""
    urls = _configured(checkout.root, seconds)
    for name, url in urls.items():
        if names_a_template(name):
            continue
        role = "origin" if len(urls) == 1 else name
        if not is_folder(url):
            yield role, url
            continue
        path = unquote(url.removeprefix("file://")) if url.startswith("file://") else os.path.expanduser(url)
        path = os.path.realpath(os.path.join(checkout.root, path))
        source = find_checkout(path)
        if not (source and path in (source.root, source.common_folder)):
            if path.endswith(".git") or os.path.isdir(os.path.join(path, "objects")):  # bare, as on a server
                yield role, path
        elif len(sources) < LONGEST_CHAIN and role in ("origin", "upstream"):
            sources.append(source)
            for theirs, address in _remotes(source, sources, seconds):
                yield role if theirs == "origin" else theirs, address


def _configured(folder: str, seconds: float | None) -> dict[str, str]:
    """Return the URL that each remote fetches from, which is its first."""
    entries = lines(folder, "config", "-z", "--get-regexp", r"^remote\..*\.url$", seconds=seconds)
    pairs = (entry.partition("\n")[::2] for entry in reversed(entries))
    return {key.removeprefix("remote.").removesuffix(".url"): url for key, url in pairs if url}

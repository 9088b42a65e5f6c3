"""Whether a shell command really changed the files that it names."""

from __future__ import annotations

import os
import time

from singularity.adapters.git.checkout import native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from singularity.adapters.git.checkout import Checkout

JUST_NOW = 600  # seconds, as tests may have run after the edit in the same command
MOST_FILES = 50


def just_written(checkout: Checkout, cwd: str, patterns: Sequence[str], seconds: float) -> list[str]:
    """Return the files that match the patterns, were written just now, and are modified or untracked in git."""
    since = time.time() - JUST_NOW
    found = (path for pattern in patterns for path in _matching(native(cwd), native(pattern)))
    fresh = (os.fsencode(path).decode(errors="replace") for path in found if os.path.getmtime(path) > since)
    if not (paths := [native(inside) for path in fresh if (inside := checkout.relative(path))]):
        return []
    from singularity.adapters.git.process import lines

    changed = ("ls-files", "-z", "--modified", "--others", "--exclude-standard", "--")
    return lines(checkout.root, *changed, *paths[:MOST_FILES], seconds=seconds)


def _matching(folder: str, pattern: str) -> list[str]:
    found = [pattern]
    if "*" in os.path.basename(pattern) and "*" not in os.path.dirname(pattern):  # one listing at most
        from glob import glob

        found = glob(pattern, root_dir=folder)
    return [path for each in found if os.path.isfile(path := os.path.join(folder, each))]

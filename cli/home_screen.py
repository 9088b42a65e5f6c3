"""What the bare command prints. It reads only the cache and the settings, so it is quick."""

import os
from collections.abc import Iterator
from pathlib import Path

from singularity.adapters.agents import load
from singularity.adapters.cache.recall_files import subject_of
from singularity.adapters.git.checkout import find_checkout
from singularity.adapters.home.home import Home
from singularity.adapters.settings.installs import known_files
from singularity.adapters.settings.status import hook_status
from singularity.cli.output import table
from singularity.domain.status.next_step import next_step

COMMANDS = (
    ("singularity demo", "See it work on a made-up repository"),
    ("singularity status", "What memory knows, and what needs attention"),
    ("singularity --help", "Every command"),
)


def home_screen(home: Home) -> Iterator[str]:
    checkout = find_checkout(".")
    files = known_files(Path(home.folder), os.environ, Path(checkout.root) if checkout else None)
    statuses = [each for each in map(hook_status, files) if each.serves(home.folder) and each.state != "broken"]
    agents = list(dict.fromkeys(load(each.agent).title for each in statuses))
    step = next_step(
        is_set_up=bool(agents),
        in_repository=checkout is not None,
        is_excluded=bool(checkout and home.excludes(checkout)),
        is_learned=bool(checkout and home.exists and subject_of(home, checkout)),
    )
    yield "Singularity: procedural memory for coding agents."
    yield f"Memory is in {', '.join(agents)}." if agents else "No agent has memory yet."
    yield from ("", *(f"  {row}" for row in table(COMMANDS)), "", f"Next: {step}")

"""The copy of a home that one attempt's hooks use. The home itself is only read, and its databases never opened."""

import math
import shutil
from pathlib import Path

from singularity.adapters.home.files import PRIVATE_FILE, make_private_folder
from singularity.adapters.home.home import Home
from singularity.adapters.model.ledger import Ledger
from singularity.adapters.store.store import DATABASES
from singularity.domain.evaluation.results import RunSpend

CARRIED_OVER = ("model", "model_timeout_seconds")  # not the user's caps, excluded folders, or consent to learn


def copy_memory(original: Home, folder: Path, claude: str) -> Home:
    """Copy the log and its blobs into a new home, and return it. Queued sessions and today's spend stay behind."""
    settings = {key: original.config[key] for key in CARRIED_OVER if key in original.config}
    Home(folder).configure(tenant=original.tenant, claude_program=claude, **settings)
    copy = Home(folder)
    make_private_folder(copy.kept())
    for name in (database + ending for database in DATABASES for ending in ("", "-wal")):
        if Path(original.kept(name)).exists():
            shutil.copyfile(original.kept(name), copy.kept(name))
            Path(copy.kept(name)).chmod(PRIVATE_FILE)
    return copy


def spend_in(home: Home) -> RunSpend:
    # The agent has gone, so a call that is still open was ended with it, and counts for what it reserved.
    calls = Ledger(home, clock=lambda: math.inf).unlogged()
    return RunSpend(
        dollars=sum(call.dollars for call in calls),
        tokens=sum(call.reply.input_tokens + call.reply.output_tokens for call in calls),
        calls=len(calls),
        failed_calls=sum(bool(call.reply.failure) for call in calls),
    )

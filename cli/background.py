"""The learner that hooks start, detached: `python -m singularity.cli.background HOME`."""

import os
import sys
import time

from singularity.adapters.home.home import Home
from singularity.adapters.home.locks import lock_of, taken
from singularity.cli.quick_start import collect_seldom, quick_start


def main(folder: str) -> None:
    """Learn from the queue, then sync. At most one more process waits, and takes all that is queued by its turn."""
    if hasattr(os, "nice"):
        os.nice(19)
    home = Home(folder)
    place_in_line = lock_of(home, "waiting")
    if not home.learns_in_background or not taken(place_in_line):
        return
    with lock_of(home, "learner"):
        place_in_line.release()
        collect_seldom()
        with quick_start(folder):
            _learn(home)
    if home.database_url:
        _sync(home)


def _learn(home: Home) -> None:
    from singularity.adapters.cache.rounds import WHOLE_HOME, note_round
    from singularity.adapters.home.diagnostics import logger
    from singularity.cli.services.learn import Queue, drain_spool
    from singularity.cli.wiring import open_store

    try:
        with open_store(home) as store:
            Queue(store, "for news" if home.may_use_model else "never").learn_the_rest(in_full=True)
            drain_spool(store)
    except Exception as error:
        logger(home).exception("background learning failed")
        note_round(home, WHOLE_HOME, time.time(), failure=str(error) or type(error).__name__)


def _sync(home: Home) -> None:
    """Sync with the team; `status` reports a failure. If the server hangs, at most one more process queues up."""
    from singularity.adapters.home.diagnostics import logger
    from singularity.cli.services.sync import sync

    if not taken(place_in_line := lock_of(home, "waiting-to-sync")):
        return
    with lock_of(home, "sync"):
        place_in_line.release()
        try:
            sync(home)
        except Exception:
            logger(home).exception("background sync failed")


if __name__ == "__main__":
    main(sys.argv[1])

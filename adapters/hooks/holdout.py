"""A live session's arm of the holdout, drawn and logged once."""

from __future__ import annotations

import time

from singularity.adapters.hooks import spool
from singularity.domain.live.holdout import HELD_OUT, arm_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from singularity.adapters.home.home import Home
    from singularity.adapters.hooks.journal import Journal


def is_held_out(home: Home, subject: str | None, session: str, parent: str = "") -> bool:
    """Return whether the session is in the holdout, drawing its arm the first time.

    A session keeps its arm when the share changes. A fork takes its parent's, because it has the parent's context.
    """
    inherited = ""
    if parent:
        with spool.conversation(home, parent) as journal:
            inherited = _noted(journal)
    with spool.conversation(home, session) as journal:
        if not (arm := _noted(journal)):
            arm = inherited or arm_of(session, home.config.get("id", ""), home.holdout)
            if subject:  # until there is one, no log could take the note
                journal.append({"arm": arm})
                spool.log_hand_over(home, {"subject": subject, "session": session, "at": time.time(), "moment": arm})
    return arm == HELD_OUT


def _noted(journal: Journal) -> str:
    return next((entry["arm"] for entry in journal.entries() if "arm" in entry), "")

"""Live use: each recent hand-over, beside what its session went on to do."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from singularity.domain.blobs import Blobs
from singularity.domain.records.handed import Handed
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.stats.outcomes import Outcome, outcomes_of
from singularity.projections.history import History
from singularity.projections.records import standing_stretches


class LiveSession(NamedTuple):
    handed: Sequence[Handed]  # oldest first, with the note of its arm if there is a holdout
    stretches: Sequence[Stretch]  # oldest first; none until the session has been learned


def live_sessions(history: History, blobs: Blobs) -> list[LiveSession]:
    """Those in which hooks spoke, or which they drew for a holdout."""
    handed: dict[str, list[Handed]] = defaultdict(list)
    for each in sorted(blobs.load([event.hand_over for event in history.hand_overs], Handed), key=lambda h: h.at):
        handed[each.session].append(each)
    standing = standing_stretches(history.observations.values())
    stretches: dict[str, list[Stretch]] = defaultdict(list)
    for stretch in blobs.load([standing[key].observation for key in sorted(standing) if key[0] in handed], Stretch):
        stretches[stretch.session].append(stretch)
    return [LiveSession(found, stretches[session]) for session, found in handed.items()]


def recent_outcomes(history: History, blobs: Blobs) -> list[Outcome]:
    """Newest first."""
    outcomes = (outcome for session in live_sessions(history, blobs) for outcome in outcomes_of(*session))
    return sorted(outcomes, key=lambda outcome: -outcome.handed.at)

"""Live use: each hand-over, paired with what its session went on to do."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from singularity.domain.evaluation.stats.outcomes import LiveSession
from singularity.domain.log.blobs import Blobs
from singularity.domain.log.envelopes import Logged
from singularity.domain.log.events import HandOverGiven
from singularity.domain.log.identity import Ref
from singularity.domain.memory.habits import Habits, Pitfall
from singularity.domain.memory.logged_handover import LoggedHandOver
from singularity.domain.memory.memory import Candidate
from singularity.domain.sessions.stretch import Stretch
from singularity.projections.history import History
from singularity.projections.records import standing_stretches


def every_hand_over(log: Iterable[Logged], subject: str, history: History) -> list[HandOverGiven]:
    """Return all the subject's hand-overs from the log. `History` keeps only the latest, too few for a holdout."""
    events = (each.envelope.event for each in log if each.envelope.subject == subject)
    gone = history.lost.union(history.erased_blobs)
    return [each for each in events if isinstance(each, HandOverGiven) and each.hand_over not in gone]


def live_sessions(given: Sequence[HandOverGiven], history: History, blobs: Blobs) -> list[LiveSession]:
    """Return the sessions that got a hand-over or were drawn for a holdout, each with its stretches."""
    handed: dict[str, list[LoggedHandOver]] = defaultdict(list)
    for each in sorted(blobs.load([event.hand_over for event in given], LoggedHandOver), key=lambda each: each.at):
        handed[each.session].append(each)
    standing = standing_stretches(history.observations.values())
    stretches: dict[str, list[Stretch]] = defaultdict(list)
    for stretch in blobs.load([standing[key].observation for key in sorted(standing) if key[0] in handed], Stretch):
        stretches[stretch.session].append(stretch)
    return [LiveSession(found, stretches[session]) for session, found in handed.items()]


def pitfalls_known_to(sessions: Sequence[LiveSession], blobs: Blobs) -> list[Pitfall]:
    """Return the pitfalls of the versions that these sessions used, each in its latest form.

    A pitfall that has since been dropped is included, because it was still avoided or repeated.
    """
    spoke = sorted((each for session in sessions for each in session.handed if each.candidate), key=lambda e: e.at)
    candidates = blobs.load(_still_there((each.candidate for each in spoke), blobs), Candidate)
    habits = blobs.load(_still_there((each.habits for each in candidates), blobs), Habits)
    return list({pitfall.id: pitfall for each in habits for pitfall in each.calls.pitfalls}.values())


def _still_there(refs: Iterable[Ref], blobs: Blobs) -> list[Ref]:
    wanted = list(dict.fromkeys(refs))
    present = blobs.present(wanted)
    return [ref for ref in wanted if ref in present]

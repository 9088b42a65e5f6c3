"""A subject's live use, in figures."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from singularity.domain.evaluation.backtest.figures import calibration
from singularity.domain.evaluation.backtest.result import Band, Share
from singularity.domain.evaluation.stats.arms import ArmDifference, compare_arms
from singularity.domain.evaluation.stats.outcomes import HandOverOutcome, LiveSession, outcomes_of
from singularity.domain.evaluation.stats.pitfalls import PitfallUse, pitfall_uses
from singularity.domain.live.hints import HINT
from singularity.domain.memory.habits import Pitfall
from singularity.domain.memory.logged_handover import LoggedPlace


class Stats(Struct, frozen=True, kw_only=True):
    since: float | None
    sessions: int  # in which memory spoke
    unlearned: int  # sessions whose transcripts have not been learned yet
    hand_overs: int
    characters: int  # in a session, on average
    places: Share  # the files that were named, and then edited
    by_source: dict[str, Share]
    calibration: tuple[Band, ...]
    hints: Share
    pitfalls: list[PitfallUse]
    holdout: list[ArmDifference]  # empty if no session was ever drawn for one


def stats_of(sessions: Sequence[LiveSession], pitfalls: Sequence[Pitfall]) -> Stats:
    spoken_to = [outcomes for session in sessions if (outcomes := outcomes_of(session))]
    every = [outcome for outcomes in spoken_to for outcome in outcomes]
    offers = [offer for outcomes in spoken_to for offer in _offers(outcomes)]
    sources = sorted({place.source for place, _ in offers})
    return Stats(
        since=min((each.at for session in sessions for each in session.handed), default=None),
        sessions=len(spoken_to),
        unlearned=sum(not session.stretches for session in sessions),
        hand_overs=len(every),
        characters=round(sum(outcome.handed.characters for outcome in every) / max(len(spoken_to), 1)),
        places=Share.among(edited for _, edited in offers),
        by_source={each: Share.among(edited for place, edited in offers if place.source == each) for each in sources},
        calibration=calibration((place.confidence, edited) for place, edited in offers),
        hints=Share.among(came_true for outcome in every for came_true in _hints(outcome)),
        pitfalls=pitfall_uses(sessions, pitfalls),
        holdout=compare_arms(sessions) if any(session.arm for session in sessions) else [],
    )


def _offers(outcomes: Sequence[HandOverOutcome]) -> list[tuple[LoggedPlace, bool]]:
    """Return each named file's first place, and whether the file was edited.

    A file counts once in a session, even if it is named again for a subagent or after compaction.
    """
    first: dict[str, tuple[LoggedPlace, bool]] = {}
    for outcome in outcomes:
        for place in outcome.handed.places if outcome.edited is not None else ():
            first.setdefault(place.path, (place, place.path in outcome.right))
    return list(first.values())


def _hints(outcome: HandOverOutcome) -> Iterator[bool]:
    if outcome.edited is not None:
        yield from (key.removeprefix(HINT) in outcome.edited for key in outcome.handed.keys if key.startswith(HINT))

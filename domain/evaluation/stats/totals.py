"""A subject's live use, in figures."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from msgspec import Struct

from singularity.domain.evaluation.backtest.figures import calibration
from singularity.domain.evaluation.backtest.result import Band, Share
from singularity.domain.evaluation.stats.arms import ArmDifference, compare_arms
from singularity.domain.evaluation.stats.marks import Grade, Marked, NamedFile, marked
from singularity.domain.evaluation.stats.outcomes import LiveSession, outcomes_of
from singularity.domain.evaluation.stats.pitfalls import PitfallUse, pitfall_uses
from singularity.domain.memory.habits import Pitfall


class Stats(Struct, frozen=True, kw_only=True):
    since: float | None
    sessions: int  # in which memory spoke
    unlearned: int  # sessions whose transcripts have not been learned yet
    hand_overs: int
    characters: int  # in a session, on average
    grades: dict[str, int]  # of the hand-overs that said which files to change, reviews aside
    places: Share  # the files that were named to edit or create, and then edited
    by_source: dict[str, Share]
    calibration: tuple[Band, ...]
    hints: Share
    reviews: Share  # the files that were said to be missing, and then edited
    found: int  # right places and hints in files that the session's prompts had not named
    pitfalls: list[PitfallUse]
    holdout: list[ArmDifference]  # empty if no session was ever drawn for one

    @property
    def claims(self) -> Share:
        shares = self.places, self.hints, self.reviews
        return Share(sum(share.count for share in shares), sum(share.of for share in shares))


def stats_of(sessions: Sequence[LiveSession], pitfalls: Sequence[Pitfall]) -> Stats:
    spoken_to = [(session, marks) for session in sessions if (marks := marked(outcomes_of(session)))]
    every = [mark for _, marks in spoken_to for mark in marks]
    claims = [file for _, marks in spoken_to for file in _claims(marks)]
    offers = [file for file in claims if file.source]
    sources = sorted({file.source for file in offers})
    grades = Counter(mark.grade for mark in every if not mark.is_a_review)
    return Stats(
        since=min((each.at for session in sessions for each in session.handed), default=None),
        sessions=len(spoken_to),
        unlearned=sum(not session.stretches for session in sessions),
        hand_overs=len(every),
        characters=round(sum(mark.outcome.handed.characters for mark in every) / max(len(spoken_to), 1)),
        grades={grade: grades[grade] for grade in get_args(Grade)},
        places=_edited(offers),
        by_source={source: _edited([file for file in offers if file.source == source]) for source in sources},
        calibration=calibration((file.confidence or 0.0, bool(file.edited)) for file in offers),
        hints=_edited([file for file in claims if file.told == "hint"]),
        reviews=_edited([file for file in claims if file.told == "missing"]),
        found=sum(len(set(_found(session, marks))) for session, marks in spoken_to),
        pitfalls=pitfall_uses(sessions, pitfalls),
        holdout=compare_arms(sessions) if any(session.arm for session in sessions) else [],
    )


def _claims(marks: Sequence[Marked]) -> list[NamedFile]:
    """Return a session's claims whose outcome is known.

    A file counts once, even if it is named again for a subagent or after compaction. A review of it counts apart.
    """
    first: dict[tuple[str, bool], NamedFile] = {}
    for file in (file for mark in marks for file in mark.files if file.is_a_claim and file.edited is not None):
        first.setdefault((file.path, file.told == "missing"), file)
    return list(first.values())


def _edited(files: Sequence[NamedFile]) -> Share:
    return Share.among(bool(file.edited) for file in files)


def _found(session: LiveSession, marks: Sequence[Marked]) -> Iterator[str]:
    """Yield the files that the agent would otherwise have had to find."""
    asked = "\n".join(f"{turn.prompt}\n{turn.task}" for stretch in session.stretches for turn in stretch.turns)
    for file in _claims(marks):
        if file.edited and file.told != "missing" and file.path.rpartition("/")[2] not in asked:
            yield file.path

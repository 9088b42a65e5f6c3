"""Cures for red checks: a failure that keeps coming back, and ends once a file is edited that the change overlooked."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from singularity.domain.habits.evidence import Learned, commonest, evidence_for, id_for
from singularity.domain.habits.tuning import CURED_SHARE, FEWEST_CURE_SESSIONS, PITFALL_WINDOW, SHORTEST_SIGN
from singularity.domain.memory.habits import Pitfall, Trigger
from singularity.domain.records.record import Record
from singularity.domain.sessions.differences import Fix
from singularity.domain.sessions.errors import CAUSE
from singularity.domain.sessions.finishing import job_of
from singularity.domain.sessions.stretch import Detour, Stretch
from singularity.domain.text.quoting import plain
from singularity.domain.text.shell_words import head_of, words_of

MOST_CURES = 10
LONGEST_SIGN = 120  # characters


class Failure(NamedTuple):
    """A red check that edits turned green."""

    stretch: Stretch
    detour: Detour

    def shows(self, sign: str) -> bool:
        return sign == self.detour.red_test or (not self.detour.red_test and sign in self.detour.error)


class Cure(NamedTuple):
    sign: str  # what the failure's output has each time
    path: str
    failures: Sequence[Failure]  # oldest first


def cures_in(stretches: Sequence[Stretch]) -> list[Cure]:
    """Return the cures of the recent sessions, the best attested first. Each failure has one at most."""
    recent = set(list(dict.fromkeys(stretch.session for stretch in stretches))[-PITFALL_WINDOW:])
    detours = (Failure(each, detour) for each in stretches if each.session in recent for detour in each.detours)
    failures = [each for each in detours if each.detour.edited and job_of(each.detour.failed)]
    by_path: dict[str, list[Failure]] = defaultdict(list)
    for failure in failures:
        for path in failure.detour.overlooked:
            by_path[path].append(failure)
    found = [
        Cure(sign, path, [each for each in cured if each.shows(sign)])
        for path, cured in by_path.items()
        for sign in dict.fromkeys(_signs(cured))
    ]
    cures: list[Cure] = []
    for cure in sorted(found, key=lambda cure: (-_sessions(cure.failures), -len(cure.sign), cure.path)):
        alike = [each for each in failures if each.shows(cure.sign)]
        ended_there = [each for each in alike if cure.path in each.detour.edited]
        is_new = not any(cure.failures[-1] in other.failures for other in cures)
        if is_new and _sessions(cure.failures) >= FEWEST_CURE_SESSIONS and len(ended_there) >= CURED_SHARE * len(alike):
            cures.append(cure)
    return cures[:MOST_CURES]


def learn_cures(stretches: Sequence[Stretch], records: Sequence[Record]) -> Learned[Pitfall]:
    """Return the cures as pitfalls, which are named when their failure shows."""
    sessions = min(len({stretch.session for stretch in stretches}), PITFALL_WINDOW)
    learned: Learned[Pitfall] = []
    for cure in cures_in(stretches):
        detours = [each.detour for each in cure.failures]
        command = commonest(" ".join(head_of(words_of(each.failed.text))) for each in detours)
        pitfall = Pitfall(
            id=id_for("cure", cure.path, cure.sign),
            trigger=Trigger(command=command, errors=(cure.sign,)),
            error=plain(cure.sign, LONGEST_SIGN),
            fix=Fix(how="cure", old="".join(blocks_of(cure, records)[-1:]), new=cure.path),
            sessions=_sessions(cure.failures),
            cost=sum(max(each.tokens, 1) for each in detours),
        )
        learned.append((pitfall, evidence_for(pitfall.id, (each.stretch.session for each in cure.failures), sessions)))
    return learned


def cured_by(cure: Cure, record: Record) -> bool:
    """Return whether the record's own work met the failure, and went on to commit the cure."""
    met = {(each.stretch.session, each.stretch.index) for each in cure.failures}
    return cure.path in record.paths and any((each.session, each.index) in met for each in record.stretches)


def blocks_of(cure: Cure, records: Sequence[Record]) -> tuple[str, ...]:
    """Return the block of the cure's file that all its commits edited, with those around it. Several must show it."""
    files = (file for record in records if cured_by(cure, record) for file in record.files if file.path == cure.path)
    edited = [{edit.blocks[:depth] for edit in file.edits for depth in range(len(edit.blocks) + 1)} for file in files]
    shared = set.intersection(*edited) if len(edited) >= FEWEST_CURE_SESSIONS else set()
    return max(sorted(shared), key=len, default=())


def _signs(failures: Sequence[Failure]) -> Iterator[str]:
    """Yield what these failures may be known by: a test's name, or else the words that two errors share."""
    yield from (each.detour.red_test for each in failures if each.detour.red_test)
    errors = [detour.error.split(" ") for _, detour in failures if not detour.red_test and _tells_the_cause(detour)]
    for earlier, later in pairwise(errors):
        shared = SequenceMatcher(None, earlier, later, autojunk=False).find_longest_match()
        if len(sign := " ".join(earlier[shared.a : shared.a + shared.size])) >= SHORTEST_SIGN:
            yield sign


def _tells_the_cause(detour: Detour) -> bool:
    """Return whether the error is more than a count, or than the last thing that a test happened to log."""
    return detour.error != detour.tally and (detour.cause != "test" or bool(CAUSE.search(detour.error)))


def _sessions(failures: Sequence[Failure]) -> int:
    return len({each.stretch.session for each in failures})

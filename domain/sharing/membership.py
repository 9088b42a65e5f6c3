"""Which of a team's subjects are this home's repositories, and which of those it goes on sharing after an upgrade."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Mapping, Sequence

from singularity.domain.log.envelopes import Envelope
from singularity.domain.log.events import (
    AliasAdded,
    CommandsOffered,
    CommitObserved,
    CommitsLinked,
    SubjectMet,
    VersionAgreed,
)
from singularity.domain.log.subjects import Known, Signs, kinship, new_subject

# Versions, retirements and erasures are left out: a home that has only received a repository writes those too.
Contribution = SubjectMet | AliasAdded | CommitObserved | CommitsLinked | CommandsOffered


def aliases_by_subject(envelopes: Iterable[Envelope]) -> dict[str, set[str]]:
    aliases: dict[str, set[str]] = defaultdict(set)
    for envelope in envelopes:
        if isinstance(envelope.event, AliasAdded):
            aliases[envelope.subject].add(envelope.event.alias)
    return dict(aliases)


def owners_of(
    team: Mapping[str, Collection[str]], ours: Mapping[str, Known], joined: Mapping[str, str], shared: Container[str]
) -> dict[str, str]:
    """Map the team's subjects to ours, where we have one. The pairs in `joined` (ours to the team's) always hold.

    A shared root commit alone pairs two subjects only if neither has another candidate, or if they have the same id.
    """
    owners = {theirs: subject for subject, theirs in joined.items()}
    ties = {
        (theirs, subject): tie
        for theirs, aliases in team.items()
        for subject, known in ours.items()
        if (tie := {kinship(signs, aliases) for signs in _clones_of(known)} - {""})
    }
    by_remote = [pair for pair, tie in ties.items() if "remote" in tie]
    for theirs, subject in sorted(by_remote, key=lambda pair: (pair[0] != pair[1], pair[1] not in shared)):
        owners.setdefault(theirs, subject)
    by_root = [(theirs, subject) for theirs, subject in ties if theirs not in owners and subject not in owners.values()]
    for theirs, subject in sorted(by_root, key=lambda pair: pair[0] != pair[1]):
        rivals = [pair for pair in by_root if pair[0] == theirs or (pair[1] == subject and pair[0] != theirs)]
        if theirs == subject or len(rivals) == 1:
            owners.setdefault(theirs, subject)
    return owners


def subject_to_join(subject: str, known: Known, owners: Mapping[str, str], taken: Container[str]) -> str:
    """Return the team's subject that this home sends under. A new one is named after a remote, never after a root."""
    if theirs := sorted((each for each in owners if owners[each] == subject), key=lambda each: each != subject):
        return theirs[0]
    marks = [mark for signs in _clones_of(known) for mark in signs.marks]
    return subject if not marks and subject not in taken else new_subject([*marks, subject], taken)


def synced_before(
    subjects: Iterable[str],
    home: str,
    log: Sequence[Envelope],
    on_the_server: Sequence[Envelope],
    owners: Mapping[str, str],
) -> dict[str, bool]:
    """Return those of the subjects that were ever sent or received, each with whether a teammate has contributed."""
    homes = {home, *(each.home for each in log if not each.event.shareable)}  # every id that this home has had
    synced = {}
    for subject in subjects:
        here = [each for each in log if each.subject == subject]
        there = [each for each in on_the_server if owners.get(each.subject) == subject]
        has_come = any(each.home not in homes or isinstance(each.event, VersionAgreed) for each in here)
        if has_come or any(each.home in homes for each in there):
            synced[subject] = any(e.home not in homes and isinstance(e.event, Contribution) for e in (*here, *there))
    return synced


def _clones_of(known: Known) -> Sequence[Signs]:
    """Return the subject's clones. If a log of format 1 has none yet, make one up with the first alias as its root."""
    if known.clones or not known.aliases:
        return known.clones
    root, *remotes = known.aliases
    return [Signs([root], remotes, remotes, remotes)]

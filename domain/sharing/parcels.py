"""What goes to a team's log, and what is taken from it: which events, under which subject, with what text."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Mapping, Sequence

import msgspec

from singularity.domain.blobs import Blob
from singularity.domain.events import (
    AliasAdded,
    CommandsOffered,
    CommitObserved,
    Envelope,
    ErasureAsked,
    Event,
    ItemRetired,
    SubjectMet,
    VersionShared,
    refs_in,
)
from singularity.domain.habits.shapes import Habits
from singularity.domain.identity import Ref
from singularity.domain.memory.memory import Candidate
from singularity.domain.memory.ranking import Ranking
from singularity.domain.records.commit import Commit
from singularity.domain.records.record import ID_LENGTH
from singularity.domain.sharing import validation
from singularity.domain.sharing.offers import Offer
from singularity.domain.workflows.workflow import Workflow

Texts = Mapping[Ref, bytes]
Fetch = Callable[[Sequence[Ref]], Texts]


def subjects_here(aliases: Iterable[Envelope], known: Mapping[str, str]) -> dict[str, str]:
    """From each of the team's subjects to ours. A shallow clone and a full one name the same repository differently."""
    claimed: dict[str, list[str]] = defaultdict(list)
    for envelope in aliases:
        if isinstance(envelope.event, AliasAdded):
            claimed[envelope.subject].append(envelope.event.alias)
    owners, ours, here = dict(known), set(known.values()), {}
    for subject, names in claimed.items():
        here[subject] = subject if subject in ours else next((owners[n] for n in names if n in owners), subject)
        owners = dict.fromkeys(names, here[subject]) | owners
    return here


def is_admissible(envelope: Envelope, tenant: str) -> bool:
    is_sound = validation.is_id(envelope.subject) and not validation.problem_with_event(envelope.event)
    return envelope.event.shareable and envelope.tenant == tenant and is_sound


def is_for_the_team(envelope: Envelope, left: Container[str], workflows: Container[str]) -> bool:
    """Of a subject that this home has `left`, only erasures. To retire a note is to decline it, for oneself."""
    if envelope.subject in left:
        return isinstance(envelope.event, ErasureAsked)
    return envelope.event.item in workflows if isinstance(envelope.event, ItemRetired) else envelope.event.shareable


def news_among(envelopes: Sequence[Envelope], fetch: Fetch) -> tuple[list[tuple[Envelope, list[Blob]]], int]:
    """Those worth storing, in order and with their blobs; and how many were unsound.

    Of a subject's versions, and of one home's offers, only the last that is whole matters.
    """
    taken: dict[int, list[Blob]] = {}
    settled, unsound = set(), 0
    for at, envelope in sorted(enumerate(envelopes), key=lambda each: _rank(each[1].event), reverse=True):
        if (line := _line_of(envelope) or at) not in settled:
            try:
                if (blobs := _blobs_for(envelope.event, fetch)) is not None:
                    taken[at] = blobs
                    settled.add(line)
            except ValueError:
                unsound += 1
    return [(envelopes[at], taken[at]) for at in sorted(taken)], unsound


def _line_of(envelope: Envelope) -> tuple[str, ...]:
    match envelope.event:
        case VersionShared():
            return (envelope.subject,)
        case CommandsOffered(by=home):
            return envelope.subject, home
        case _:
            return ()


def _rank(event: Event) -> tuple[int, list[Ref]]:
    return (event.generation if isinstance(event, VersionShared | CommandsOffered) else 0), refs_in(event)


def _blobs_for(event: Event, fetch: Fetch) -> list[Blob] | None:
    """None if any has been erased. Raises `ValueError` if any is unsound."""
    texts = dict(fetch(refs := refs_in(event)))
    try:
        if isinstance(event, VersionShared) and texts:
            refs += msgspec.json.decode(texts[event.version], type=Candidate).parts
            texts |= fetch(refs)
        if not texts.keys() >= set(refs):
            return None
        problem = _problem_with(event, texts)
    except msgspec.MsgspecError as error:
        problem = str(error)
    if problem:
        raise ValueError(problem)
    sources = (event.commit[:ID_LENGTH],) if isinstance(event, CommitObserved) else ()
    return [Blob(ref, texts[ref], sources) for ref in dict.fromkeys(refs)]


def _problem_with(event: Event, texts: Texts) -> str:
    decode = msgspec.json.decode
    match event:
        case SubjectMet():
            decode(texts[event.name], type=str)
        case CommandsOffered():
            decode(texts[event.offer], type=Offer)
        case CommitObserved():
            commit = decode(texts[event.observation], type=Commit)
            return validation.problem_with_commit(commit) if commit.id == event.commit else "it is another commit's"
        case VersionShared():
            version = decode(texts[event.version], type=Candidate)
            for chunk in version.evidence:
                decode(texts[chunk], type=list[str])
            problems = [
                "it holds commands" if version.routes or decode(texts[version.habits], type=Habits) != Habits() else "",
                validation.problem_with_ranking(decode(texts[version.ranking], type=Ranking)),
                *(validation.problem_with_workflow(decode(texts[ref], type=Workflow)) for ref in version.workflows),
            ]
            return max(problems)
    return ""

"""A repository's part of the store, and how a checkout finds it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from singularity.adapters.cache.clones import fresh_signs, note_signs, subject_among
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.home.home import Home
from singularity.adapters.store.cleaning import cleaned_until
from singularity.cli.locating import checkout_at, checkout_if_any, no_commits
from singularity.cli.progress import SILENT, Progress
from singularity.cli.wiring import OpenStore, open_store
from singularity.domain.base.errors import NOTHING_LEARNED, ErasedError, LostError, SingularityError
from singularity.domain.log.blobs import Blob, blob_of, load_one
from singularity.domain.log.events import AliasAdded, CloneMet, Event, ForgottenScope, SubjectMet, VersionTagged
from singularity.domain.log.identity import Ref, short
from singularity.domain.log.subjects import Signs, new_subject, with_past
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.revisions import position_named, resolve
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import Record
from singularity.domain.text.quoting import counted
from singularity.projections.history import History
from singularity.projections.memory import ErasedParts, InUse, gap_in, in_use, memory_of
from singularity.projections.records import evidence_of


class Subject:
    """One repository's part of the store."""

    def __init__(self, store: OpenStore, subject_id: str, checkout: Checkout | None = None) -> None:
        """Name a subject of the store. `checkout` is a work tree of it, if one is at hand."""
        self.store, self.id, self.checkout = store, subject_id, checkout
        self._evidence = lru_cache(maxsize=2)(self._derive)  # all of it, and the current version's

    @property
    def history(self) -> History:
        return self.store.history(self.id)

    @property
    def name(self) -> str:
        try:
            return load_one(self.store.blobs, self.store.catalogue().names[self.id], str)
        except (LostError, KeyError):  # its name is damaged, or the event that gave it
            return short(self.id)
        except ErasedError:
            return "(forgotten)"

    @property
    def forgotten(self) -> ForgottenScope:
        return self.store.catalogue().forgotten.get(self.id, ForgottenScope())

    def append(self, events: Sequence[Event], blobs: Sequence[Blob] = ()) -> int:
        return self.store.append(self.id, events, blobs)

    def evidence(self, memory: Memory | None = None) -> Evidence:
        """Return all the evidence, or what a memory pins. A round asks for each many times, so they are kept."""
        observed = tuple(self.history.observations)
        return self._evidence(observed, memory.evidence if memory else observed)

    def _derive(self, _observed: tuple[str, ...], pinned: tuple[str, ...]) -> Evidence:
        return evidence_of(self.history, self.store.sketched(self.id), pinned)

    def records(self) -> Sequence[Record]:
        """Return every record, also those that are too old to learn from."""
        return evidence_of(self.history, self.store.blobs, whole=True).records

    def memory(self, candidate: Ref | None = None) -> Memory:
        """Return a candidate's memory, or else the current version's, which is empty before the first."""
        return memory_of(candidate or self.history.current_candidate, self.store.blobs)

    def tags(self) -> dict[str, Ref]:
        tags = self.history.tags
        names = self.store.blobs.load(list(tags), str)
        return {name: tagged.candidate for name, tagged in zip(names, tags.values(), strict=True)}

    def tag(self, name: str, candidate: Ref) -> None:
        blob = blob_of(name)
        former = self.history.tags.get(blob.ref)
        if not former or former.candidate != candidate:
            generation = former.generation + 1 if former else 1
            self.append([VersionTagged(name=blob.ref, candidate=candidate, generation=generation)], [blob])

    def as_of(self, at: str | None) -> InUse:
        """Return the memory in use now, at a date or position, or when the candidate that `at` names was judged."""
        history = self.history
        if at is None:
            return in_use(history, self.store.blobs, history.current_candidate)
        candidate = self.candidate_at(at)
        if gap := gap_in(history, self.store.blobs, candidate):
            self.store.progress.tell(gap_line(gap))
        return in_use(history, self.store.blobs, candidate, self.position_at(at))

    def position_at(self, at: str) -> int:
        """Return the log position that `at` names, or at which its candidate was judged."""
        candidate = self.candidate_at(at)
        judged = next(each.position for each in self.history.verdicts if each.judged.candidate == candidate)
        return max(judged, position_named(at, self.store.log.read(), zone=None))

    @property
    def now(self) -> str:
        """Return the AT that names the log as it stands."""
        return f"@{max((each.position for each in self.store.log.read()), default=0)}"

    def gap_at(self, at: str | None) -> ErasedParts | None:
        return gap_in(self.history, self.store.blobs, self.candidate_at(at)) if at else None

    def candidate_at(self, at: str | None) -> Ref:
        return resolve(at, self.history.verdicts, self.tags(), zone=None)


@contextmanager
def open_subject(
    home: Path | None, repo: Path | None, progress: Progress = SILENT, *, writing: bool = False
) -> Iterator[Subject]:
    """Open the store and yield the repository's subject, or raise if nothing has been learned of it."""
    checkout = checkout_at(repo)
    unknown = SingularityError(NOTHING_LEARNED)
    if not Home(home).exists:
        raise unknown
    clean_after_upgrade(Home(home), progress)
    with open_store(home, progress, writing=writing) as store:
        if not (subject := known_subject(store, checkout)):
            raise unknown
        yield subject


@contextmanager
def open_subject_from_anywhere(
    home: Path | None, repo: Path | None, progress: Progress = SILENT, *, writing: bool = False
) -> Iterator[Subject]:
    """Yield the repository's subject or else the home's only one, which then has no checkout.

    That one stands in outside any repository, and in one that a `home` given by name does not know.
    """
    checkout = checkout_if_any(repo)
    if not repo and (home or not checkout) and Home(home).exists:
        clean_after_upgrade(Home(home), progress)
        with open_store(home, progress, writing=writing) as store:
            known, subjects = known_subject(store, checkout) if checkout else None, subjects_of(store)
            if not known and len(subjects) == 1:
                progress.tell(f"This is about {subjects[0].name}, the only repository in this home.")
            if known or len(subjects) == 1:
                yield known or subjects[0]
                return
    with open_subject(home, repo, progress, writing=writing) as subject:
        yield subject


def clean_after_upgrade(home: Home, progress: Progress) -> None:
    """Take the secrets out of a home that today's rules have never seen, so that no command shows one."""
    with open_store(home, progress) as store:
        is_due = not cleaned_until(home, store.log)
    if is_due:
        from singularity.cli.services.clean_secrets import clean  # which learns and forgets, and so needs this module

        with open_store(home, progress, writing=True) as store:
            clean(store)


def known_subject(store: OpenStore, checkout: Checkout) -> Subject | None:
    found = subject_among(store.catalogue().known(), checkout, fresh_signs(store.home, checkout))
    return Subject(store, found, checkout) if found else None


def get_or_create_subject(store: OpenStore, checkout: Checkout) -> Subject:
    """Return the repository's subject, which is new if need be and holds no other project."""
    from singularity.cli.services.split_projects import part_projects  # which needs this module

    if not (signs := fresh_signs(store.home, checkout)):
        raise no_commits(checkout)
    part_projects(store, checkout, signs)
    found = subject_among(store.catalogue().known(), checkout, signs) or unused_subject(store, signs)
    return claim(Subject(store, found, checkout), checkout, signs)


def unused_subject(store: OpenStore, signs: Signs) -> str:
    return new_subject(signs.aliases, store.catalogue().names)


def claim(subject: Subject, checkout: Checkout, signs: Signs) -> Subject:
    """Log that a clone is the subject's, with any alias that it brings."""
    catalogue, name = subject.store.catalogue(), blob_of(checkout.name)
    before = catalogue.clones.get(subject.id, {}).get(signs.clone)
    signs = with_past(signs, [*before.marks, *before.former]) if before else signs
    events: list[Event] = [] if before and list(before.marks) == list(signs.marks) else [CloneMet(signs=signs)]
    events += [AliasAdded(alias=each) for each in signs.aliases if each not in catalogue.aliases.get(subject.id, ())]
    if subject.id in catalogue.names:
        subject.append(events)
    else:
        subject.append([*events, SubjectMet(name=name.ref)], [name])
    note_signs(subject.store.home, checkout, signs)  # rewriting history changes them, and nothing that hooks look at
    return subject


def subjects_of(store: OpenStore) -> list[Subject]:
    return [Subject(store, subject) for subject in store.catalogue().names]


def gap_line(gap: ErasedParts) -> str:
    """Return the sentence that says what has been erased from an earlier version."""
    parts = {
        "all": gap.everything,
        counted(gap.observations, "observation"): gap.observations,
        counted(gap.workflows, "workflow"): gap.workflows,
        "the habits": gap.habits,
        "the routes": gap.routes,
    }
    return f"Erased from this version: {', '.join(name for name, is_gone in parts.items() if is_gone)}."

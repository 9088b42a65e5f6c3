"""Writing what hooks read: a subject's recall file, and the maps beside it."""

import io
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext

import msgspec

from singularity.adapters.cache.clones import look_up, publish_subjects
from singularity.adapters.cache.recall_files import MACHINE, open_recall_file, read_cached, recall_path, write_cached
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.home.files import write_atomically
from singularity.cli.services.lexicon import lexicon_for, publish_lexicon
from singularity.cli.services.repair import mend
from singularity.cli.services.subject import Subject, known_subject, subjects_of
from singularity.cli.wiring import OpenStore
from singularity.domain.base.section_file import SectionFile
from singularity.domain.log.identity import digest
from singularity.domain.memory.memory import Memory
from singularity.projections.memory import InUse
from singularity.projections.recall_file import recall_file, with_memory


def publish(subject: Subject, *, afresh: bool = False) -> None:
    """Write the files that hooks read. The recall file is rewritten only if it is out of date, or if `afresh`."""
    home, history = subject.store.home, subject.history
    stamp = digest(
        history.current_candidate, *history.remembered, *history.chosen, *history.taken_in, *sorted(history.lost)
    )
    used = subject.as_of(None)
    with nullcontext() if afresh else _published(subject) as published:
        is_current = published and published.plain("about")["stamp"] == stamp
        data = b"" if is_current else _recall_file(subject, used, stamp, published)
    if data:  # only now, for Windows cannot replace an open file
        write_atomically(recall_path(home, subject.id), data, durable=False)
    if subject.checkout:
        publish_lexicon(home, subject.id, subject.checkout)
    pitfalls = used.memory.habits.calls.pitfalls
    of_machine = msgspec.json.decode(msgspec.json.encode([pitfall for pitfall in pitfalls if pitfall.machine]))
    write_cached(home, MACHINE, {k: v for k, v in (read_cached(home, MACHINE) | {subject.id: of_machine}).items() if v})
    publish_subjects(home, subject.store.catalogue().known())
    if subject.checkout:
        look_up(home, subject.checkout)  # so that the next hook there need not


def rebuild_all(store: OpenStore, checkout: Checkout | None = None) -> list[str]:
    """Write every projection again, and return the subjects. Hooks have memory throughout.

    A lexicon needs its repository, so only that of the `checkout` is made again.
    """
    from singularity.cli.services.search import rebuild_index  # which no round needs

    mend(store, checkout)
    subjects = subjects_of(store)
    write_cached(store.home, MACHINE, {})
    publish_subjects(store.home, store.catalogue().known())
    for subject in subjects:
        publish(subject, afresh=True)
        rebuild_index(subject)
    if checkout and (here := known_subject(store, checkout)):
        publish_lexicon(store.home, here.id, checkout)
    return [subject.id for subject in subjects]


def recall_file_at(subject: Subject, at: str) -> SectionFile:
    """Build in memory the recall file of a point in the past, with the lexicon that it had then."""
    data = _recall_file(subject, subject.as_of(at), "")
    if not subject.checkout:
        return SectionFile(io.BytesIO(data))
    lexicon = lexicon_for(SectionFile(io.BytesIO(data)), subject.store.home, subject.id, subject.checkout)
    return SectionFile(io.BytesIO(data), lambda: SectionFile(io.BytesIO(lexicon)))


def count_records(subject: Subject, memory: Memory) -> int:
    """Return how many records a memory has learned from. The recall file is asked first, as deriving is slow."""
    with _published(subject) as published:
        if published and _is_from(published, subject, memory):
            return int(published.plain("about")["records"])
    return len(subject.evidence(memory).records)


def _recall_file(subject: Subject, used: InUse, stamp: str, published: SectionFile | None = None) -> bytes:
    about = {"candidate": used.candidate or "", "stamp": stamp, "evidence": _evidence_stamp(subject, used.memory)}
    if published and _is_from(published, subject, used.memory):
        return with_memory(published, used.memory, used.remembered, about)
    return recall_file(used.memory, subject.evidence(used.memory), used.remembered, about, published)


def _is_from(published: SectionFile, subject: Subject, memory: Memory) -> bool:
    return bool(published.plain("about")["evidence"] == _evidence_stamp(subject, memory))


def _evidence_stamp(subject: Subject, memory: Memory) -> str:
    """Return a digest of the evidence that a memory pins, without any that is erased, damaged or another home's."""
    return digest(*filter(subject.history.observations.__contains__, memory.evidence))


@contextmanager
def _published(subject: Subject) -> Iterator[SectionFile | None]:
    """Yield the subject's recall file if it is intact."""
    section_file = open_recall_file(subject.store.home, subject.id)
    with closing(section_file) if section_file else nullcontext():
        yield section_file if section_file and section_file.is_intact() else None

"""Writing what hooks read: a subject's recall file, and the maps beside it."""

import io
from contextlib import closing
from pathlib import Path

import msgspec

from singularity.adapters.files import write_atomically
from singularity.adapters.home import Home
from singularity.adapters.recall_files import MACHINE, SUBJECTS, open_shelf, read_cached, recall_path, write_cached
from singularity.cli.jobs.searching import rebuild_index
from singularity.cli.wiring import Subject, open_store, subjects_of
from singularity.domain.identity import digest
from singularity.domain.recall.shelf import Shelf
from singularity.projections.memory import InUse
from singularity.projections.recall_file import recall_file


def publish(subject: Subject, *, afresh: bool = False) -> None:
    """Only what is out of date is written, unless `afresh`."""
    home, history = subject.store.home, subject.history
    stamp = digest(history.current_candidate, *history.remembered, *history.retired, *history.taken_in)
    used = subject.as_of(None)
    if afresh or _published_stamp(subject) != stamp:
        write_atomically(recall_path(home, subject.id), _recall_file(subject, used, stamp), durable=False)
    pitfalls = used.memory.habits.calls.pitfalls
    of_machine = msgspec.json.decode(msgspec.json.encode([pitfall for pitfall in pitfalls if pitfall.machine]))
    write_cached(home, MACHINE, {k: v for k, v in (read_cached(home, MACHINE) | {subject.id: of_machine}).items() if v})
    write_cached(home, SUBJECTS, subject.store.catalogue().subjects)


def rebuild_all(folder: Path | None) -> list[str]:
    """Recall files are replaced one by one, so that hooks have memory throughout. Returns the subjects."""
    home = Home(folder)
    if not home.exists:
        return []
    with open_store(home, writing=True, afresh=True) as store:
        subjects = subjects_of(store)
        write_cached(home, MACHINE, {})
        write_cached(home, SUBJECTS, store.catalogue().subjects)
        for subject in subjects:
            publish(subject, afresh=True)
            rebuild_index(subject)
        return [subject.id for subject in subjects]


def shelf_at(subject: Subject, at: str) -> Shelf:
    """The recall file of a point in the past."""
    return Shelf(io.BytesIO(_recall_file(subject, subject.as_of(at), "")))


def _recall_file(subject: Subject, used: InUse, stamp: str) -> bytes:
    about = {"candidate": used.candidate or "", "stamp": stamp}
    return recall_file(used.memory, subject.evidence(used.memory), used.remembered, about)


def _published_stamp(subject: Subject) -> str:
    if not (shelf := open_shelf(subject.store.home, subject.id)):
        return ""
    with closing(shelf):
        return str(shelf.plain("about")["stamp"]) if shelf.is_intact() else ""

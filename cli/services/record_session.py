"""Recording one session that the user names."""

from pathlib import Path

from msgspec import Struct

from singularity.cli.locating import checkout_at
from singularity.cli.services.find_sessions import checkout_still_at, opening_of, source_of
from singularity.cli.services.learn import learn
from singularity.cli.services.observe_sessions import committed_stretches
from singularity.cli.services.subject import Subject
from singularity.cli.wiring import OpenStore
from singularity.domain.base.errors import SingularityError
from singularity.domain.records.attribution import missed_condition


class RecordedChange(Struct, frozen=True):
    """What became of one stretch."""

    records: list[str]
    checked: bool
    missed: str


def record_session(store: OpenStore, transcript: Path, repo: Path | None) -> list[RecordedChange]:
    """Record a session, and return what became of each change.

    It belongs to `repo` if given, else to the repository that it ran in, or to the current one if that is not here.
    """
    opened = opening_of(transcript)
    checkout = (None if repo else checkout_still_at(opened.cwd)) or checkout_at(repo)
    done = learn(store, checkout, sources=[source_of(transcript, checkout)], again=True)
    if done.unreadable:
        raise SingularityError(done.unreadable[0])
    subject = Subject(store, done.subject)
    evidence, committed = subject.evidence(), committed_stretches(subject)
    changes = []
    for stretch in (each for each in evidence.stretches if each.session == opened.session):
        records = [record.id for record in evidence.records if stretch in record.stretches]
        if records or stretch.edited or stretch.commit or stretch.index == 0:
            is_committed = (stretch.session, stretch.index) in committed
            missed = missed_condition(stretch, is_committed=is_committed, is_recorded=bool(records))
            changes.append(RecordedChange(records, not missed, missed))
    return changes

"""What `forget` erases, as lines of text."""

from collections.abc import Iterator

from msgspec import Struct

from singularity.cli.services.subject import Subject
from singularity.domain.forgetting.scopes import Forgotten
from singularity.domain.log.events import ForgottenScope, StretchCommitted, StretchObserved
from singularity.domain.text.quoting import counted, plain
from singularity.projections.catalogue import Catalogue
from singularity.projections.erasure import ErasurePlan

LONGEST_TASK = 70
MOST_LISTED = 5


class WhatGoes(Struct, frozen=True, kw_only=True):
    subject: str
    name: str
    repository: bool
    records: dict[str, str]  # their tasks, by id
    sessions: list[str]
    stretches: int
    texts: int
    team: bool  # it is erased for a team too
    staying: list[str]  # the records of a forgotten session, or the sessions of a forgotten record


def loss_of(subject: Subject, plan: ErasurePlan) -> WhatGoes:
    """Return what the plan would erase. Call this before the plan is carried out."""
    scope = plan.tombstone.scope
    forgotten, observations = Forgotten(scope), subject.store.logged_history(subject.id).observations
    events = [observations[each] for each in plan.tombstone.events]
    links = [each for each in events if isinstance(each, StretchCommitted)]
    records = subject.records()
    going_on = {e.session for e in observations.values() if isinstance(e, StretchObserved) and not forgotten.names(e)}
    staying = [r.id for r in records if r.id not in forgotten.records and r.commit in {each.commit for each in links}]
    return WhatGoes(
        subject=subject.id,
        name=subject.name,
        repository=scope.repository,
        records={record.id: record.task for record in records if record.id in forgotten.records},
        sessions=list(scope.sessions),
        stretches=len(
            {
                (each.session, each.index)
                for each in events
                if isinstance(each, StretchObserved) and forgotten.names(each)
            }
        ),
        texts=len(plan.tombstone.blobs),
        team=_has_a_team(subject) and bool(scope.repository or plan.for_the_team),
        staying=[*staying, *sorted(going_on & {each.session for each in links})],
    )


def _has_a_team(subject: Subject) -> bool:
    """Return whether a team has the subject. Until the first sync after an upgrade, only its history shows that."""
    catalogue = subject.store.catalogue()
    is_named = catalogue.state_of(subject.id) == "shared" or subject.id in catalogue.joined
    return bool(subject.store.home.database_url and (is_named or subject.history.agreed or subject.history.offers))


def loss_lines(loss: WhatGoes) -> Iterator[str]:
    stretches = f"{loss.stretches:,} {'stretch' if loss.stretches == 1 else 'stretches'} of sessions"
    yield f"{loss.name}: {counted(len(loss.records), 'record')}, {stretches}, {counted(loss.texts, 'stored text')}."
    if not loss.repository:
        yield from (f"  {name}  {plain(task, LONGEST_TASK)}" for name, task in loss.records.items())
        yield from (f"  session {name}" for name in loss.sessions)
    else:
        yield "Its history is not learned again unless you ask: `singularity learn --history --again`."
    if loss.team and loss.repository:
        yield "It is no longer shared, and what this home has sent to your team is taken back."
    elif loss.team:
        yield "Your team loses its copies too, from your next sync on."


def afterword(loss: WhatGoes) -> Iterator[str]:
    listed = ", ".join(loss.staying[:MOST_LISTED]) + ", ..." * (len(loss.staying) > MOST_LISTED)
    if loss.repository:
        yield "New work there is still learned. To stop that: singularity setup --exclude DIR"
    elif loss.staying and loss.sessions:
        yield f"Its commits stay, as the repository's history. `forget --record` erases them: {listed}"
    elif loss.staying:
        yield f"The rest of its session stays. `forget --session` erases that: {listed}"


def still_barred(catalogue: Catalogue, subject: str, *, commits: bool, sessions: bool) -> list[str]:
    """Return a notice if the `commits` or `sessions` that were asked for belong to a forgotten repository."""
    barred, singly = (each.get(subject, ForgottenScope()) for each in (catalogue.forgotten, catalogue.forgotten_singly))
    sessions = sessions and barred.sessions != singly.sessions
    if not (sessions or (commits and barred.repository)):
        return []
    command = f"singularity learn --history{' --past' * sessions} --again"
    return [f"  Passed over: what `forget --repo` erased. To learn it anew: {command}"]

"""The subjects of a tenant, the aliases that each is known by, and what each must not take in again."""

from collections.abc import Iterable

from msgspec import Struct

from singularity.domain.events import AliasAdded, EvidenceForgotten, LearningResumed, Logged, Scope, SubjectMet
from singularity.domain.forgetting.scopes import joined, resumed
from singularity.domain.identity import Ref


class Catalogue(Struct, frozen=True):
    names: dict[str, Ref] = {}  # by subject
    subjects: dict[str, str] = {}  # by alias; the first to claim one keeps it
    forgotten: dict[str, Scope] = {}  # by subject
    tombstones: dict[str, int] = {}  # their positions, by event id
    forgotten_singly: dict[str, Scope] = {}  # by subject: records and sessions, which stay barred when learning resumes
    fresh_starts: dict[str, str] = {}  # by subject: the id of the event with which learning last resumed

    @property
    def left(self) -> set[str]:
        """The subjects that were forgotten whole, and so are no longer exchanged with a team."""
        return {subject for subject, scope in self.forgotten.items() if scope.repository}


def fold_catalogue(catalogue: Catalogue, log: Iterable[Logged]) -> Catalogue:
    names, subjects = dict(catalogue.names), dict(catalogue.subjects)
    forgotten, tombstones = dict(catalogue.forgotten), dict(catalogue.tombstones)
    singly, fresh_starts = dict(catalogue.forgotten_singly), dict(catalogue.fresh_starts)
    for logged in log:
        subject = logged.envelope.subject
        match logged.envelope.event:
            case SubjectMet(name=name):
                names.setdefault(subject, name)
            case AliasAdded(alias=alias):
                subjects.setdefault(alias, subject)
            case EvidenceForgotten(scope=scope):
                forgotten[subject] = joined(forgotten.get(subject, Scope()), scope)
                if not scope.repository:
                    singly[subject] = joined(singly.get(subject, Scope()), scope)
                tombstones[logged.envelope.id] = logged.position
            case LearningResumed(name=name, sessions=sessions):
                names[subject] = name
                if forgotten[subject].repository:
                    fresh_starts[subject] = logged.envelope.id
                forgotten[subject] = resumed(forgotten[subject], singly.get(subject, Scope()), sessions=sessions)
    return Catalogue(names, subjects, forgotten, tombstones, singly, fresh_starts)

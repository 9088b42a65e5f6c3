"""The subjects of a tenant, the aliases that each is known by, and what each must not take in again."""

from collections.abc import Iterable

from msgspec import Struct

from singularity.domain.events import AliasAdded, EvidenceForgotten, Logged, Scope, SubjectMet
from singularity.domain.forgetting.scopes import joined
from singularity.domain.identity import Ref


class Catalogue(Struct, frozen=True):
    names: dict[str, Ref] = {}  # by subject
    subjects: dict[str, str] = {}  # by alias; the first to claim one keeps it
    forgotten: dict[str, Scope] = {}  # by subject
    tombstones: dict[str, int] = {}  # their positions, by event id

    @property
    def left(self) -> set[str]:
        """The subjects that were forgotten whole, and so are no longer exchanged with a team."""
        return {subject for subject, scope in self.forgotten.items() if scope.repository}


def fold_catalogue(catalogue: Catalogue, log: Iterable[Logged]) -> Catalogue:
    names, subjects = dict(catalogue.names), dict(catalogue.subjects)
    forgotten, tombstones = dict(catalogue.forgotten), dict(catalogue.tombstones)
    for logged in log:
        match logged.envelope.event:
            case SubjectMet(name=name):
                names.setdefault(logged.envelope.subject, name)
            case AliasAdded(alias=alias):
                subjects.setdefault(alias, logged.envelope.subject)
            case EvidenceForgotten(scope=scope):
                forgotten[logged.envelope.subject] = joined(forgotten.get(logged.envelope.subject, Scope()), scope)
                tombstones[logged.envelope.id] = logged.position
    return Catalogue(names, subjects, forgotten, tombstones)

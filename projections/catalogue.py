"""The subjects of a tenant, and the aliases that each is known by."""

from collections.abc import Iterable

from msgspec import Struct

from singularity.domain.events import AliasAdded, Logged, SubjectMet
from singularity.domain.identity import Ref


class Catalogue(Struct, frozen=True):
    names: dict[str, Ref] = {}  # by subject
    subjects: dict[str, str] = {}  # by alias; the first to claim one keeps it


def fold_catalogue(catalogue: Catalogue, log: Iterable[Logged]) -> Catalogue:
    names, subjects = dict(catalogue.names), dict(catalogue.subjects)
    for logged in log:
        match logged.envelope.event:
            case SubjectMet(name=name):
                names.setdefault(logged.envelope.subject, name)
            case AliasAdded(alias=alias):
                subjects.setdefault(alias, logged.envelope.subject)
    return Catalogue(names, subjects)

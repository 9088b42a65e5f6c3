"""The subjects of a tenant, what each is recognised by, whether it is shared, and what it must not take in again."""

from collections.abc import Iterable

from msgspec import Struct

from singularity.domain.forgetting.scopes import joined, resumed
from singularity.domain.log.envelopes import Logged
from singularity.domain.log.events import (
    AliasAdded,
    CloneMet,
    CommitObserved,
    EvidenceForgotten,
    ForgottenScope,
    LearningResumed,
    ProjectParted,
    SharingChosen,
    SubjectMet,
    TeamJoined,
)
from singularity.domain.log.identity import Ref
from singularity.domain.log.subjects import Known, Signs


class Catalogue(Struct, frozen=True):
    names: dict[str, Ref] = {}  # by subject
    aliases: dict[str, tuple[str, ...]] = {}  # by subject, oldest first
    forgotten: dict[str, ForgottenScope] = {}  # by subject
    tombstones: dict[str, int] = {}  # their positions, by event id
    forgotten_singly: dict[
        str, ForgottenScope
    ] = {}  # by subject: records and sessions, which stay barred when learning resumes
    fresh_starts: dict[str, str] = {}  # by subject: the id of the event with which learning last resumed
    clones: dict[str, dict[str, Signs]] = {}  # by subject and clone
    tips: dict[str, str] = {}  # by subject: the commit that was observed last
    sharing: dict[str, SharingChosen] = {}  # by subject: the latest choice
    joined: dict[str, str] = {}  # by subject: its id in the team's log

    def known(self) -> dict[str, Known]:
        """Return what each subject is recognised by."""
        return {
            subject: Known(
                self.aliases.get(subject, ()),
                [*self.clones.get(subject, {}).values()],
                self.tips.get(subject, ""),
                name,
            )
            for subject, name in self.names.items()
        }

    def state_of(self, subject: str) -> str:
        """Return how the subject is shared, or "" if nothing has been chosen."""
        return self.sharing[subject].state if subject in self.sharing else ""


def fold_catalogue(catalogue: Catalogue, log: Iterable[Logged]) -> Catalogue:
    names, aliases = dict(catalogue.names), dict(catalogue.aliases)
    clones, tips = dict(catalogue.clones), dict(catalogue.tips)
    sharing, teams = dict(catalogue.sharing), dict(catalogue.joined)
    forgotten, tombstones = dict(catalogue.forgotten), dict(catalogue.tombstones)
    singly, fresh_starts = dict(catalogue.forgotten_singly), dict(catalogue.fresh_starts)
    for logged in log:
        subject = logged.envelope.subject
        match event := logged.envelope.event:
            case SubjectMet(name=name):
                names.setdefault(subject, name)
            case AliasAdded(alias=alias):
                aliases[subject] = tuple(dict.fromkeys([*aliases.get(subject, ()), alias]))
            case CloneMet(signs=signs):
                clones[subject] = clones.get(subject, {}) | {signs.clone: signs}
                tips.setdefault(subject, signs.head)
            case CommitObserved(commit=commit):
                tips[subject] = commit
            case ProjectParted():
                aliases[subject] = tuple(each for each in aliases.get(subject, ()) if each not in event.aliases)
                clones[subject] = {name: e for name, e in clones.get(subject, {}).items() if name not in event.clones}
                tips[subject] = event.tip or tips.get(subject, "")
            case SharingChosen():
                sharing[subject] = event
            case TeamJoined():
                teams[subject] = event.subject
            case EvidenceForgotten(scope=scope):
                forgotten[subject] = joined(forgotten.get(subject, ForgottenScope()), scope)
                if scope.repository:
                    sharing[subject] = SharingChosen(state="withdrawn")
                else:
                    singly[subject] = joined(singly.get(subject, ForgottenScope()), scope)
                tombstones[logged.envelope.id] = logged.position
            case LearningResumed(name=name, sessions=sessions):
                names[subject] = name
                barred = forgotten.get(subject, ForgottenScope())  # an audit reads on past a damaged tombstone
                if barred.repository:
                    fresh_starts[subject] = logged.envelope.id
                forgotten[subject] = resumed(barred, singly.get(subject, ForgottenScope()), sessions=sessions)
    return Catalogue(names, aliases, forgotten, tombstones, singly, fresh_starts, clones, tips, sharing, teams)

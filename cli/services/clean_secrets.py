"""Removing secrets that an earlier release stored, in this home or in a teammate's."""

from collections import defaultdict
from collections.abc import Mapping

from msgspec.structs import replace

from singularity.adapters.store.cleaning import cleaned_until, note_cleaned, remove_files_with_secrets
from singularity.cli.services.forget import carry_out, forget_as_asked, plan
from singularity.cli.services.subject import Subject
from singularity.cli.services.versions import current_of
from singularity.cli.wiring import OpenStore
from singularity.domain.forgetting.cleaning import cleaned
from singularity.domain.gate.rounds import decide
from singularity.domain.log.events import Event, ForgottenScope
from singularity.domain.log.identity import Ref, digest
from singularity.domain.memory.revisions import FORGOTTEN
from singularity.domain.text.quoting import counted
from singularity.projections.cleaning import replacements, unclean_parts, unclean_texts


def clean(store: OpenStore) -> None:
    """Clean all that was logged since the last time, for every subject. The caller holds the lock."""
    since = cleaned_until(store.home, store.log)
    events: dict[str, list[Event]] = defaultdict(list)
    for logged in store.log.read(since):
        events[logged.envelope.subject].append(logged.envelope.event)
    for subject in store.catalogue().names.keys() & events.keys():
        if texts := unclean_texts(events[subject], store.blobs):
            _clean(Subject(store, subject), texts)
    if not since:
        remove_files_with_secrets(store.home)
    note_cleaned(store.home, store.log)


def _clean(subject: Subject, texts: Mapping[Ref, object]) -> None:
    """Log the redacted texts, and then forget the originals. This is safe to repeat after an interruption."""
    store = subject.store
    forget_as_asked(subject)  # first, or our tombstone would mark teammates' requests as done
    _replace(subject, texts)
    logged = [each.envelope.event for each in store.log.read() if each.envelope.subject == subject.id]
    planned = plan(subject, ForgottenScope(), unclean={*texts, *unclean_parts(logged, store.blobs)})
    if planned.is_due:
        carry_out(subject, planned)
        store.progress.tell(f"Took possible secrets out of {counted(len(texts), 'stored text')} of {subject.name}.")


def _replace(subject: Subject, texts: Mapping[Ref, object]) -> None:
    """Log the redacted texts, and a version that has them as evidence, so that no workflow loses its records."""
    history, current = subject.history, current_of(subject)
    if not (replaced := list(replacements(history, texts, subject.store.home.config["id"]))):
        return
    salt = digest(*sorted(texts))  # a commit's clean observation must be another event than its first
    subject.store.append(subject.id, [each.new for each in replaced], [each.blob for each in replaced], salt=salt)
    seal = subject.store.sealer(subject.id, salt=salt)
    pinned = {history.observations.get(name) for name in current.memory.evidence}
    if successors := [seal(each.new).id for each in replaced if each.old in pinned]:
        memory = replace(current.memory, routes=cleaned(current.memory.routes))
        memory = replace(memory, evidence=(*memory.evidence, *successors))
        outcome = decide(memory, current, FORGOTTEN, history.origins)
        subject.append(outcome.events, outcome.blobs)

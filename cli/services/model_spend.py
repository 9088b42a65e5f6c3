"""Turning the ledger's model calls into events, and reading them back."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from singularity.adapters.model import CappedModel, model_for
from singularity.adapters.model.ledger import Ledger
from singularity.adapters.store.checkpoints import Checkpointed
from singularity.adapters.store.store import Store
from singularity.cli.services.subject import Subject
from singularity.domain.base.errors import ErasedError
from singularity.domain.log.blobs import blob_of, load_one
from singularity.domain.log.events import ModelAsked
from singularity.projections.spend import Spend, fold_spend


@contextmanager
def model_round(subject: Subject) -> Iterator[CappedModel]:
    """Yield the model for one round, and log its calls however the round ends. The caller holds the lock."""
    try:
        yield model_for(subject.store.home, subject.id)
    finally:
        log_model_calls(subject.store)


def latest_failure(store: Store) -> str:
    """Return why the latest logged model call failed, or "" if it did not."""
    spend = Checkpointed(store.home.cached("checkpoints", "spend"), store.log, Spend(), fold_spend, afresh=False)
    latest = spend.now().latest
    with suppress(OSError):
        spend.save()
    with suppress(ErasedError):
        return load_one(store.blobs, latest.failure, str) if latest and latest.failure else ""
    return ""


def log_model_calls(store: Store) -> None:
    """Log the ledger's new calls. This is safe to repeat after a crash, since a call always makes the same event."""
    ledger = Ledger(store.home)
    for call in ledger.unlogged():
        reply = call.reply
        answer = None if reply.answer is None else blob_of(reply.answer, call.sources)
        failure = blob_of(reply.failure, call.sources) if reply.failure else None
        asked = ModelAsked(
            call=call.id,
            at=call.at,
            purpose=call.purpose,
            model=reply.model,
            dollars=call.dollars,
            estimated=reply.dollars is None,
            input_tokens=reply.input_tokens,
            output_tokens=reply.output_tokens,
            answer=answer.ref if answer else None,
            failure=failure.ref if failure else None,
        )
        store.append(call.subject, [asked], [blob for blob in (answer, failure) if blob])
        ledger.mark_logged(call.id)

"""The paid part of a round of learning."""

from collections.abc import Sequence

from msgspec import Struct

from singularity.cli.jobs.annotating import annotate
from singularity.cli.jobs.editing import revise_with_model
from singularity.cli.jobs.spending import model_round
from singularity.cli.jobs.versions import learn_from_news
from singularity.cli.wiring import Subject
from singularity.domain.llm.port import ModelError
from singularity.domain.log.events import CandidateJudged
from singularity.domain.memory.annotation import Annotation, Dropped
from singularity.domain.memory.edits import ModelEdit
from singularity.domain.records.record import Record
from singularity.domain.refine.editing.asking import Purpose
from singularity.domain.refine.pending import purposes_due, records_due


class Refinement(Struct, kw_only=True):
    annotations: dict[str, Annotation] = {}  # by record
    edits: list[ModelEdit] = []
    dropped: list[Dropped] = []
    verdicts: list[CandidateJudged] = []
    calls: int = 0
    dollars: float = 0.0
    failure: str = ""  # why it stopped early. What was done until then is kept


def refine(
    subject: Subject, *, root: str = "", records: Sequence[Record] = (), purposes: Sequence[Purpose] = ()
) -> Refinement:
    """Annotate the `records`, whose commits are in the clone at `root`; then edit the workflows. One cap covers all."""
    done = Refinement()
    with model_round(subject) as model:
        try:
            try:
                for record, annotation in annotate(subject, model, root, records) if records else ():
                    done.annotations[record] = annotation
                    done.dropped += annotation.dropped
            finally:
                learn_from_news(subject)
            for purpose in purposes:
                edits, verdicts = revise_with_model(subject, model, purpose)
                done.edits += edits.verified
                done.dropped += edits.dropped
                done.verdicts += verdicts
        except ModelError as error:
            done.failure = str(error)
        done.calls, done.dollars = model.calls, model.dollars
    return done


def whole_round(subject: Subject, root: str, *, only_for_news: bool) -> Refinement:
    records = subject.evidence().records
    purposes = purposes_due(records, subject.history.edits, only_for_news=only_for_news)
    return refine(subject, root=root, records=records_due(records, only_for_news=only_for_news), purposes=purposes)

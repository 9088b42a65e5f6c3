"""The paid part of a round of learning."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from singularity.adapters.git.tree import GitTree
from singularity.cli.services.model_spend import model_round
from singularity.cli.services.subject import Subject
from singularity.cli.services.versions import learn_from_news, propose, standing_edits
from singularity.domain.llm.port import Model, ModelError
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.events import CandidateJudged, EditsVerified, RecordAnnotated
from singularity.domain.memory.annotation import ANNOTATOR, Annotation, Dropped
from singularity.domain.memory.edits import ModelEdit, ModelEdits
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import Record
from singularity.domain.refine.annotations.asking import question_about
from singularity.domain.refine.annotations.verifying import verified
from singularity.domain.refine.editing.asking import Purpose
from singularity.domain.refine.editing.asking import question_about as question_about_edits
from singularity.domain.refine.editing.editor import Editor
from singularity.domain.refine.editing.revising import edits_in
from singularity.domain.refine.pending import purposes_due, records_due
from singularity.domain.refine.proposals import from_a_model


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
                edited, edits = _edit(subject, model, subject.memory(), subject.evidence().records, purpose)
                done.edits += edits.verified
                done.dropped += edits.dropped
                done.verdicts += propose(subject, from_a_model, edited, edits.verified)
        except ModelError as error:
            done.failure = str(error)
        done.calls, done.dollars = model.calls, model.dollars
    return done


def whole_round(subject: Subject, root: str, *, only_for_news: bool) -> Refinement:
    """Annotate the records and make the edits that are due, with a model."""
    records = subject.evidence().records
    purposes = purposes_due(records, subject.history.edits, only_for_news=only_for_news)
    return refine(subject, root=root, records=records_due(records, only_for_news=only_for_news), purposes=purposes)


def annotate(subject: Subject, model: Model, root: str, records: Sequence[Record]) -> Iterator[tuple[str, Annotation]]:
    """Yield each record's id and annotation, one call each. Each is logged at once, so an error loses no paid work."""
    evidence = subject.evidence()
    kinds = Counter(record.annotation.kind for record in evidence.records if record.annotation)
    latest = {e.record: name for name, e in subject.history.observations.items() if isinstance(e, RecordAnnotated)}
    for record in records:
        answer = model.ask(question_about(record, kinds))
        annotation = verified(answer, record, evidence.stretches, GitTree(root, record.commit).text)
        if annotation != record.annotation:
            blob = blob_of(annotation, record.sources)
            event = RecordAnnotated(
                record=record.id, annotator=ANNOTATOR, annotation=blob.ref, replaces=latest.get(record.id, "")
            )
            subject.append([event], [blob])
        kinds[annotation.kind] += 1
        yield record.id, annotation


def named_by_model(subject: Subject, method: Workflow, evidence: Evidence) -> tuple[Workflow, ModelEdits]:
    """Return the method under a model's name for it, and the model's edits. The rest is counted, and is not edited."""
    with model_round(subject) as model:
        edited, edits = _edit(subject, model, Memory(workflows=(method,)), evidence.records)
    return replace(method, name=edited.workflows[0].name), edits


def _edit(
    subject: Subject, model: Model, memory: Memory, records: Sequence[Record], purpose: Purpose = "revise"
) -> tuple[Memory, ModelEdits]:
    """Ask a model once to edit any proposed memory, and return the result, which has yet to pass the gate.

    The edits are logged, so that later learning keeps those that came into force. A failed call raises `ModelError`.
    """
    if not memory.workflows or not records:
        return memory, ModelEdits()
    question = question_about_edits(memory.workflows, records, purpose)
    proposed = edits_in(model.ask(question), standing_edits(subject, memory))
    workflows, edits = Editor(records).edited(memory.workflows, proposed)
    blob = blob_of(edits, question.sources)
    subject.append([EditsVerified(edits=blob.ref, purpose=purpose, newest_record=records[-1].id)], [blob])
    return replace(memory, workflows=workflows), edits

"""Having a model read records."""

from collections import Counter
from collections.abc import Iterator, Sequence

from singularity.adapters.git.tree import GitTree
from singularity.cli.wiring import Subject
from singularity.domain.llm.port import Model
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.events import RecordAnnotated
from singularity.domain.memory.annotation import ANNOTATOR, Annotation
from singularity.domain.records.record import Record
from singularity.domain.refine.annotations.asking import question_about
from singularity.domain.refine.annotations.verifying import verified


def annotate(subject: Subject, model: Model, root: str, records: Sequence[Record]) -> Iterator[tuple[str, Annotation]]:
    """One call for each record. Each is logged at once, so a `ModelError` loses nothing that was paid for."""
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

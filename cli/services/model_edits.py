"""A model's edits of workflows: asked for, verified, logged and judged."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from singularity.cli.services.subject import Subject
from singularity.cli.services.versions import propose, standing_edits
from singularity.domain.gate import policies
from singularity.domain.llm.port import Model
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.events import CandidateJudged, EditsVerified
from singularity.domain.memory.edits import ModelEdits
from singularity.domain.memory.memory import Memory
from singularity.domain.records.record import Record
from singularity.domain.refine.editing.asking import Purpose, question_about
from singularity.domain.refine.editing.editor import Editor
from singularity.domain.refine.editing.revising import REWORDED, edits_in, with_edits, wording_among

ORIGIN = "model"


class Edited(NamedTuple):
    memory: Memory
    edits: ModelEdits


class JudgedEdits(NamedTuple):
    edits: ModelEdits
    verdicts: list[CandidateJudged]


def edit_with_model(
    subject: Subject, model: Model, memory: Memory, records: Sequence[Record], purpose: Purpose = "revise"
) -> Edited:
    """Ask a model once to edit any proposed memory, and return the result, which has yet to pass the gate.

    The edits are logged, so that later learning keeps those that came into force. A failed call raises `ModelError`.
    """
    if not memory.workflows or not records:
        return Edited(memory, ModelEdits())
    question = question_about(memory.workflows, records, purpose)
    proposed = edits_in(model.ask(question), standing_edits(subject, memory))
    workflows, edits = Editor(records).edited(memory.workflows, proposed)
    blob = blob_of(edits, question.sources)
    subject.append([EditsVerified(edits=blob.ref, purpose=purpose, newest_record=records[-1].id)], [blob])
    return Edited(replace(memory, workflows=workflows), edits)


def revise_with_model(subject: Subject, model: Model, purpose: Purpose) -> JudgedEdits:
    """Let a model edit the current version. Edits of substance must replay better, or only the wording is judged."""
    memory, records = subject.memory(), subject.evidence().records
    edited, edits = edit_with_model(subject, model, memory, records, purpose)
    wording, verdicts = wording_among(edits.verified), []
    if len(wording) < len(edits.verified):
        verdicts += propose(subject, lambda *_: [(ORIGIN, edited)], policies.BETTER, keep_edits=False)
    if wording and not any(verdict.accepted for verdict in verdicts):
        reworded = with_edits(memory, wording, Editor(records))
        verdicts += propose(subject, lambda *_: [(ORIGIN, reworded)], REWORDED, keep_edits=False)
    return JudgedEdits(edits, verdicts)

"""Search documents: the text of a subject's workflows, kinds, steps, warnings and records."""

from collections.abc import Iterable, Iterator, Sequence

from singularity.domain.handover.rendering import chain
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.workflow import Step, Workflow
from singularity.domain.notes.pitfalls import describe
from singularity.domain.records.record import Record
from singularity.domain.search.documents import Document, DocumentType
from singularity.domain.text.quoting import plain

LONGEST_LINE = 2000


def search_documents(memory: Memory, records: Sequence[Record]) -> Iterator[Document]:
    """Yield the documents in the order that breaks ties: learned items before records, and newer records first."""
    for workflow in memory.workflows:
        yield _document(DocumentType.WORKFLOW, workflow.id, workflow.name, _workflow_lines(workflow))
    for kind in memory.routes.kinds:
        yield _document(DocumentType.KIND, kind.id, kind.name, [*kind.examples, *(step.name for step in kind.steps)])
    for pitfall in {each.id: each for each in (*memory.routes.warnings, *memory.habits.calls.pitfalls)}.values():
        title = describe(pitfall).removeprefix("Pitfall: ")
        yield _document(DocumentType.WARNING, pitfall.id, title, (e for e in pitfall.trigger.errors if e not in title))
    for workflow in memory.workflows:
        for step in workflow.steps:
            yield _document(DocumentType.STEP, step.id, _step_title(step), _step_lines(step, workflow))
    for kind in memory.routes.kinds:
        for part in kind.steps:
            yield _document(
                DocumentType.STEP, part.id, part.name, [*part.files, part.condition, f"A step of: {kind.name}"]
            )
    for record in reversed(records):
        yield _document(DocumentType.RECORD, record.id, record.task, _record_lines(record))


def _document(kind: DocumentType, name: str, title: str, lines: Iterable[str]) -> Document:
    body = dict.fromkeys(filter(None, (plain(line, LONGEST_LINE) for line in lines)))
    return Document(kind, name, plain(title, LONGEST_LINE), "\n".join(body))


def _workflow_lines(workflow: Workflow) -> Iterator[str]:
    yield from (cue.wording for cue in workflow.cues if cue.selects)
    yield from map(_step_title, workflow.steps)
    yield from (", ".join(blank.earlier) for blank in workflow.blanks)
    yield from workflow.check.commands if workflow.check else ()


def _step_title(step: Step) -> str:
    return f"{step.action.capitalize()} {step.path}"


def _step_lines(step: Step, workflow: Workflow) -> Iterator[str]:
    yield from (chain(place.blocks) for place in step.places)
    yield from (step.condition, step.example, f"A step of: {workflow.name}")


def _record_lines(record: Record) -> Iterator[str]:
    yield from record.details.splitlines()
    yield from (ask.text for ask in record.asks if ask.text != record.task)
    for file in record.files:
        headers = dict.fromkeys(block for edit in file.edits for block in edit.blocks)
        yield f"{file.path}: {', '.join(headers)}" if headers else file.path
    for stretch in record.stretches:
        yield from (command.text for command in stretch.commands)
        yield from (detour.error for detour in stretch.detours)

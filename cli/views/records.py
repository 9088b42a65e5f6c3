"""Records, in a row each or in full."""

from collections.abc import Iterator, Sequence

from singularity.cli.output import table, when
from singularity.domain.handover.rendering import chain
from singularity.domain.memory.annotation import Annotation, Dropped
from singularity.domain.notes.pitfalls import LONGEST_ERROR
from singularity.domain.records.record import Record
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.text.quoting import counted, plain

LONGEST_TASK = 90


def record_summary(record: Record) -> dict[str, object]:
    return {
        "id": record.id,
        "commit": record.commit,
        "at": record.at,
        "task": record.task,
        "files": record.paths,
        "source": "session" if record.stretches else "commit",
        "sessions": list(dict.fromkeys(stretch.session for stretch in record.stretches)),
        "checked": record.is_checked,
    }


def record_rows(records: Sequence[Record]) -> list[str]:
    return table(
        [
            (r.id, when(r.at)[:10], source_of(r), counted(len(r.files), "file"), plain(r.task, LONGEST_TASK))
            for r in records
        ]
    )


def record_lines(record: Record) -> Iterator[str]:
    yield f"{record.task}  [{record.id}]"
    yield f"{when(record.at)}, commit {record.commit}, {source_of(record)}"
    yield from [f"Names: {', '.join(record.names)}"] if record.names else ()
    for file in record.files:
        yield f"  {file.action.capitalize()} {file.path}"
        yield from (
            f"      in {chain(blocks)}" for blocks in dict.fromkeys(edit.blocks for edit in file.edits) if blocks
        )
    for stretch in record.stretches:
        yield from _stretch_lines(stretch)
    yield from _annotation_lines(record.annotation) if record.annotation else ()


def dropped_line(dropped: Dropped) -> str:
    return f'Dropped the {dropped.what} "{dropped.claim}": {dropped.why}.'


def _annotation_lines(annotation: Annotation) -> Iterator[str]:
    yield f"A model's reading: {annotation.kind or 'no kind'}"
    for step in annotation.steps:
        yield f"  {step.name} ({step.need}): {', '.join(step.files)}" + (f"; check: {step.check}" if step.check else "")
    yield from (f"  Landmark: {landmark.name} in {landmark.path}" for landmark in annotation.landmarks)
    for lesson in annotation.lessons:
        fix = " ".join(f"`{part}`" for part in (lesson.fix.old, lesson.fix.new) if part)
        error = plain(lesson.trigger.errors[0], LONGEST_ERROR)
        yield f'  Lesson: `{lesson.trigger.command or lesson.trigger.edit}` with "{error}"; {lesson.fix.how} {fix}'
    yield from (f"  {dropped_line(dropped)}" for dropped in annotation.dropped)


def _stretch_lines(stretch: Stretch) -> Iterator[str]:
    yield f"Session {stretch.session} ({stretch.agent}), tests {stretch.tests}"
    yield from (f"  Asked: {plain(turn.task, 2 * LONGEST_TASK)}" for turn in stretch.turns if turn.edited)
    yield from (f"  Looked up: {plain(lookup.text, LONGEST_TASK)} ({lookup.kind})" for lookup in stretch.lookups)
    yield from (f"  Read: {reading.path}" for reading in stretch.read)
    yield from (f"  Ran: {command.text} ({command.outcome})" for command in stretch.commands)
    for detour in stretch.detours:
        yield f'  Detour of {detour.tokens:,} tokens: `{detour.failed.text}` failed with "{detour.error}"'
        yield f"      and `{detour.passed.text}` passed"


def source_of(record: Record) -> str:
    if record.eval_task:
        return f"{record.eval_task} ({record.setup})"
    return "checked" if record.is_checked else "session" if record.stretches else "history"

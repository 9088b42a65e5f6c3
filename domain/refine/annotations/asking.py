"""Which records a model reads, and what it is shown of one."""

from collections import Counter
from collections.abc import Sequence

from singularity.domain.llm.port import ModelQuestion, question
from singularity.domain.records.record import Record, record_named
from singularity.domain.sessions.safety import from_the_top
from singularity.domain.sessions.stretch import Detour

MOST_KINDS, MOST_ASKS, MOST_BLOCKS, MOST_COMMANDS, MOST_DETOURS = 30, 6, 6, 30, 12
LONGEST_ASK = 1500


def unread(records: Sequence[Record], *, commits_too: bool, per_task: int | None = None) -> list[Record]:
    """Return the records to annotate, newest first. An eval task's annotated records count towards `per_task`."""
    read = Counter(record.eval_task for record in records if record.annotation)
    chosen = []
    for record in reversed(records):
        if record.annotation or not (commits_too or record.stretches or record.eval_task):
            continue
        read[record.eval_task] += 1
        if per_task is None or not record.eval_task or read[record.eval_task] <= per_task:
            chosen.append(record)
    return chosen


def named(ids: Sequence[str], records: Sequence[Record], per_task: int | None = None) -> list[Record]:
    """Return the records with these ids. An eval task's id stands for its newest `per_task` records."""
    chosen: dict[str, Record] = {}
    for name in ids:
        of_task = [record for record in reversed(records) if name and record.eval_task == name][:per_task]
        chosen |= {record.id: record for record in of_task or [record_named(name, records)]}
    return list(chosen.values())


def detours_of(record: Record) -> list[tuple[str, Detour]]:
    """Return the record's detours, each with its session. A lesson names one by its position here, from 1."""
    return [(stretch.session, detour) for stretch in record.stretches for detour in stretch.detours][:MOST_DETOURS]


def passed_commands(record: Record) -> list[str]:
    commands = (command for stretch in record.stretches for command in stretch.commands)
    return list(dict.fromkeys(from_the_top(command) for command in commands if command.outcome == "passed"))


def question_about(record: Record, kinds: Counter[str]) -> ModelQuestion:
    material = {
        "task": record.task,
        "details": record.details[:LONGEST_ASK],
        "user_asked": [ask.text[:LONGEST_ASK] for ask in record.asks[:MOST_ASKS]],
        "known_kinds": [kind for kind, _ in kinds.most_common(MOST_KINDS) if kind],
        "files": [
            {
                "path": file.path,
                "action": file.action,
                "blocks": list(dict.fromkeys(" › ".join(e.blocks) for e in file.edits if e.blocks))[:MOST_BLOCKS],
            }
            for file in record.files
        ],
        "detours": [
            {
                "number": number,
                "failed": from_the_top(detour.failed),
                "error": detour.error,
                "between": [from_the_top(command) for command in detour.between],
                "edited": detour.edited,
                "culprit": detour.culprit,
                "passed": from_the_top(detour.passed),
            }
            for number, (_, detour) in enumerate(detours_of(record), 1)
        ],
        "passed_commands": passed_commands(record)[-MOST_COMMANDS:],
    }
    return question(__package__, "annotate", material, sources=record.sources)

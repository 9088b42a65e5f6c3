"""Records and versions made by hand, for the domain's tests."""

from msgspec.structs import replace

from singularity.domain.commits.commit import FileChange
from singularity.domain.gate.rounds import Current
from singularity.domain.memory.memory import Memory
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import Record

NOTHING = Current("subject", None, 0, Memory(), ())


NAMES = [first + last for first in ("ba", "ko", "mi", "tu", "ze", "lo") for last in ("rn", "lk", "sp", "nt", "mb")]


def addition(kind, name):
    files = (FileChange(f"{kind}s/{name}.py", "create"), FileChange(f"{kind}s/all.py"), FileChange(f"docs/{kind}s.md"))
    return f"Add a {name} {kind}", files


def fix(word, *paths):
    return f"Fix the {word} handling", tuple(map(FileChange, paths or [f"lib/{word}.py"]))


def evidence_of(changes, older=0):
    records = [
        Record(id=f"{at:012x}", commit=f"{at:040x}", at=at, task=task, files=files)
        for at, (task, files) in enumerate(changes)
    ]
    ids = [record.id for record in records]
    return Evidence(tuple(ids), records[older:], (), "", frozenset(ids[:older]))


def misled(workflow):
    """The same workflow, sending its tasks to files that they never touch."""
    steps = [
        replace(step, path=f"lib/{word}.py", action="edit") for step, word in zip(workflow.steps, "abc", strict=True)
    ]
    return replace(workflow, steps=tuple(steps))


TWO_KINDS = [*map(fix, "abc"), *(addition(kind, name) for name in NAMES[:7] for kind in ("exporter", "command"))]


def version_of(memory, evidence, generation=1):
    """A version with this memory, which has learned from all the evidence."""
    return Current("subject", "current", generation, memory, {record.id for record in evidence.records})

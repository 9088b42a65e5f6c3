"""The recall file: memory with the heavy work done in advance, laid out so that a hook reads little."""

from collections import defaultdict
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from singularity.domain.base.section_file import buckets, pack
from singularity.domain.gate.replay import index_of
from singularity.domain.memory.habits import Remembered
from singularity.domain.memory.memory import Memory
from singularity.domain.records.cochanges import companions_of, followers_of
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import Record

MOST_PAST_EDITS = 400  # of one file


def recall_file(memory: Memory, evidence: Evidence, remembered: Sequence[Remembered], about: dict[str, str]) -> bytes:
    """Return the recall file's bytes. `about` says which state of the log it was made from."""
    index = index_of(evidence.records)
    sections = {
        "about": about | {"last_commit": evidence.last_commit},
        "calls": memory.habits.calls,
        "remembered": remembered,
        "chores": {"chores": memory.habits.chores, "styles": memory.habits.styles},
        "workflows": [replace(workflow, evidence=(), revisions=()) for workflow in memory.workflows],
        "kinds": memory.routes.kinds,
        "warnings": memory.routes.warnings,
        "ranking": memory.ranking,
        "unmerged renames": evidence.unmerged_renames,
        "index": (index.paths, index.changed, index.lengths),
        **buckets("postings", index.postings),
        **buckets("edits", _past_edits(evidence.records)),
        **buckets("companions", companions_of(evidence.records, evidence.stretches)),
        **buckets("followers", followers_of(evidence.stretches)),
    }
    return pack({name: msgspec.json.encode(value) for name, value in sections.items()})


def _past_edits(records: Sequence[Record]) -> dict[str, list[object]]:
    by_path: dict[str, list[object]] = defaultdict(list)
    for number, record in enumerate(records):
        for file in record.files:
            by_path[file.path] += [(number, edit.line, edit.above, edit.below, edit.last) for edit in file.edits]
    return {path: edits[-MOST_PAST_EDITS:] for path, edits in by_path.items()}

"""The recall file: memory with the heavy work done in advance, laid out so that a hook reads little."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

import msgspec
from msgspec.structs import replace

from singularity.domain.base.section_file import SectionFile, keyed_section, pack, with_keys
from singularity.domain.gate.replay import index_of
from singularity.domain.habits.routines_for_hooks import for_hooks
from singularity.domain.habits.sayings import sayings_for_hooks, unremembered
from singularity.domain.habits.signs import sections_of_signs
from singularity.domain.leads.index import Index
from singularity.domain.log.identity import content_ref
from singularity.domain.memory.habits import Remembered
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.cochanges import companions_of, followers_of
from singularity.domain.records.command_runs import runs_in
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.precedents import precedents_in
from singularity.domain.records.record import Record, once_a_task
from singularity.domain.records.session_company import company_in
from singularity.domain.records.snapshots import snapshots_in
from singularity.domain.refine.corrections.applying import is_the_users, with_only_users_cues, written_step
from singularity.domain.text.file_kinds import is_in_a_suite
from singularity.domain.text.paths import fixed_folder

FIRM_FAMILY = 0.4  # standing
LONGEST_SUBJECT = 120  # characters
MOST_RENAMES = 2000  # the latest
MOST_PAST_EDITS = 400  # of one file


def recall_file(
    memory: Memory,
    evidence: Evidence,
    remembered: Sequence[Remembered],
    about: dict[str, str],
    published: SectionFile | None = None,
) -> bytes:
    """Return the recall file's bytes. `about` says which state of the log it was made from.

    An earlier, `published` file changes no byte. It spares indexing the records that it has indexed.
    """
    facts = {"last_commit": evidence.last_commit, "records": len(evidence.records)}
    return pack(
        _of_memory(memory, remembered, about | facts)
        | _of_evidence(evidence)
        | _of_index(once_a_task(evidence.records), published)
    )


def with_memory(
    published: SectionFile, memory: Memory, remembered: Sequence[Remembered], about: dict[str, str]
) -> bytes:
    """Return what `recall_file` would, from one that was made from the same evidence. That part is the costly one."""
    return published.with_sections(_of_memory(memory, remembered, published.plain("about") | about))


def _of_memory(memory: Memory, remembered: Sequence[Remembered], about: Mapping[str, object]) -> dict[str, bytes]:
    families = [_family_of(workflow) for workflow in memory.workflows if workflow.family and _own_files(workflow)]
    sayings = sayings_for_hooks(unremembered(memory.habits.sayings, remembered))
    sections = {
        "about": about,
        "calls": memory.habits.calls,
        "remembered": remembered,
        "routines": for_hooks(memory.habits.routines),
        "sayings": sayings,
        **sections_of_signs(memory.habits, sayings, remembered),
        "styles": memory.habits.styles,
        "workflows": [_for_hooks(workflow) for workflow in memory.workflows],
        "cued by the user": [_for_hooks(each) for each in with_only_users_cues(memory.workflows)],
        "added steps": {
            each.id: added
            for each in memory.workflows
            if (added := [written_step(s) for s in each.steps if is_the_users(s)])
        },
        "records of workflows": {each.id: each.evidence for each in memory.workflows if memory.routes.kinds},
        "kinds": memory.routes.kinds,
        "warnings": memory.routes.warnings,
        "ranking": memory.ranking,
        "families": families,
        "new files": sorted({fixed_folder(each) for _, own, *_ in families for each in own}),
    }
    return {name: msgspec.json.encode(value) for name, value in sections.items()}


def _of_evidence(evidence: Evidence) -> dict[str, bytes]:
    records = once_a_task(evidence.records)
    precedents, what_each_did = precedents_in(records)
    sections = {
        "runs": runs_in(evidence.stretches),
        "unmerged renames": evidence.unmerged_renames,
        "precedents": precedents,
    }
    mappings: dict[str, Mapping[str, object]] = {
        "precedent": what_each_did,
        "commits": {str(at): (r.id, r.task[:LONGEST_SUBJECT]) for at, r in enumerate(records) if not r.eval_task},
        "edits": _past_edits(records),
        "companions": companions_of(records, evidence.stretches),
        "snapshots": snapshots_in(records),
        "company": company_in(evidence.stretches),
        "moved": _last_homes(evidence.renames[-MOST_RENAMES:]),
        "followers": followers_of(evidence.stretches),
    }
    keyed = {name: keyed_section(mapping, msgspec.json.encode) for name, mapping in mappings.items()}
    return {name: msgspec.json.encode(value) for name, value in sections.items()} | keyed


def _of_index(records: Sequence[Record], published: SectionFile | None) -> dict[str, bytes]:
    encode = msgspec.json.encode
    count, seal = published.plain("indexed") if published else (0, "")
    if published and seal == _seal_of(records[:count]):
        paths, changed, lengths = msgspec.json.decode(published.raw("index"))
        earlier = Index(paths, changed, lengths, partial(published.keyed, "postings"))
        index, added = index_of(records[count:]).after(earlier)
        postings = with_keys(published.raw("postings"), added, encode)
    else:
        index = whole = index_of(records)
        postings = keyed_section(whole.postings, encode)
    return {
        "index": encode((index.paths, index.changed, index.lengths)),
        "postings": postings,
        "indexed": encode((len(records), _seal_of(records))),
    }


def _seal_of(records: Sequence[Record]) -> str:
    return content_ref(msgspec.msgpack.encode(records))


def _for_hooks(workflow: Workflow) -> Workflow:
    """Return the workflow without its evidence, which every prompt would have to decode and none uses.

    The user's own steps have no places to find, and are given beside it.
    """
    steps = tuple(replace(step, evidence=(), runs=()) for step in workflow.steps if not is_the_users(step))
    cues = tuple(replace(cue, evidence=()) for cue in workflow.cues)
    return replace(workflow, steps=steps, cues=cues, evidence=(), revisions=())


def _family_of(workflow: Workflow) -> tuple[str, list[str], Sequence[str], Sequence[str]]:
    """Return what tells that an agent is adding a member. A look at one tells only where the family is well shown."""
    is_firm = workflow.family and workflow.family.standing >= FIRM_FAMILY
    members, additions = (workflow.blanks[0].earlier, workflow.evidence) if is_firm else ((), ())
    return workflow.id, _own_files(workflow), members, additions


def _own_files(workflow: Workflow) -> list[str]:
    """Return the patterns of the files that a new member must have, if there is more to do than to create one."""
    required = [step for step in workflow.steps if step.required and not is_the_users(step)]
    created = (step.path for step in required if step.action == "create" and "{" in step.path)
    return [path for path in created if len(required) > 1 and not is_in_a_suite(path)]


def _last_homes(renames: Sequence[tuple[str, str]]) -> dict[str, str]:
    homes: dict[str, str] = {}
    for old, new in reversed(renames):
        homes.setdefault(old, homes.get(new, new))
    return homes


def _past_edits(records: Sequence[Record]) -> dict[str, list[object]]:
    by_path: dict[str, list[object]] = defaultdict(list)
    for number, record in enumerate(records):
        for file in record.files:
            by_path[file.path] += [(number, edit.line, edit.above, edit.below, edit.last) for edit in file.edits]
    return {path: edits[-MOST_PAST_EDITS:] for path, edits in by_path.items()}

"""Runs: records whose sessions were given a hand-over, each compared with what it was shown."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from singularity.domain.base.errors import SingularityError
from singularity.domain.handover.read_steps import READ_KEY
from singularity.domain.memory.logged_handover import LoggedHandOver
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import Record, record_named


class GuidedRun(NamedTuple):
    record: Record
    workflows: frozenset[str]
    shown: frozenset[str]  # the files that it was pointed to, to edit
    to_read: frozenset[str]

    @property
    def edited(self) -> set[str]:
        return {file.path for file in self.record.edited}

    @property
    def in_vain(self) -> list[str]:
        return sorted((self.shown - set(self.record.paths)) | (self.to_read - opened_in(self.record)))

    @property
    def missed(self) -> list[str]:
        return sorted(self.edited - self.shown)

    @property
    def looked_up(self) -> list[str]:
        """Return the files that the run read before its first edit, but neither changed nor was pointed to."""
        known = self.shown | self.to_read | set(self.record.paths)
        return [path for path in self._lookups("read") if path not in known]

    @property
    def searched(self) -> list[str]:
        return self._lookups("search", "subagent")

    def _lookups(self, *kinds: str) -> list[str]:
        lookups = (lookup for stretch in self.record.stretches for lookup in stretch.lookups)
        return list(dict.fromkeys(lookup.text for lookup in lookups if lookup.kind in kinds))


def runs_in(evidence: Evidence, hand_overs: Iterable[LoggedHandOver]) -> list[GuidedRun]:
    """Return the runs, oldest first. A hand-over belongs to the stretch of its session that was under way."""
    ends = defaultdict(list)
    for stretch in evidence.stretches:
        ends[stretch.session].append((stretch.index, stretch.end))
    given = defaultdict(list)
    for one in hand_overs:
        if (one.workflows or one.places) and (own := sorted(ends[one.session])):
            given[one.session, next((index for index, end in own if one.at <= end), own[-1][0])].append(one)
    return [
        GuidedRun(
            record,
            frozenset(workflow for each in handed for workflow in each.workflows),
            frozenset(place.path for each in handed for place in each.places),
            frozenset(key.removeprefix(READ_KEY) for each in handed for key in each.keys if key.startswith(READ_KEY)),
        )
        for record in evidence.records
        if (handed := [each for stretch in record.stretches for each in given[stretch.session, stretch.index]])
    ]


def records_of(task: str, records: Sequence[Record]) -> list[Record]:
    """Return the records that `--task ID` selects: all the runs of an eval task, or else one record."""
    return [record for record in records if task and record.eval_task == task] or [record_named(task, records)]


def chosen(
    runs: Sequence[GuidedRun], records: Sequence[Record], tasks: Sequence[str], setups: Collection[str]
) -> list[GuidedRun]:
    """Return the runs of these tasks and setups. An empty filter matches every run."""
    ids = {record.id for task in tasks for record in records_of(task, records)}
    known = {run.record.setup for run in runs} - {""}
    if unknown := sorted(set(setups) - known):
        others = f"These have some: {', '.join(sorted(known))}." if known else "No eval run with one is recorded."
        raise SingularityError(f"No run of the setup '{unknown[0]}' was given a hand-over. {others}")
    return [run for run in runs if (not ids or run.record.id in ids) and (not setups or run.record.setup in setups)]


def consulted_in(record: Record) -> set[tuple[str, str]]:
    """Return the path and block of everything that the record's sessions read or called without changing it."""
    read = {(each.path, block) for stretch in record.stretches for each in stretch.read for block in each.blocks}
    return read | {(helper.path, helper.block) for stretch in record.stretches for helper in stretch.helpers}


def opened_in(record: Record) -> set[str]:
    read = {reading.path for stretch in record.stretches for reading in stretch.read}
    return read | set(record.paths) | {path for path, _ in consulted_in(record)}

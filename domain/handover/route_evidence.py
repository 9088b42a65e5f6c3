"""Which kind a task is of, by the signs that pick a workflow or a precedent."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.handover.old_value import LinesByFile, lines_holding, old_value_in
from singularity.domain.handover.precedent import precedent_for
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.route_matching import words_of
from singularity.domain.handover.tree_lookup import Tree, TreeLookup
from singularity.domain.picking.cues import Picker
from singularity.domain.picking.evidence import Weigher
from singularity.domain.picking.tree_words import TreeWords
from singularity.domain.text.task import Task

if TYPE_CHECKING:
    from singularity.domain.memory.routes import Kind


class Match(NamedTuple):
    kind: Kind
    lines: LinesByFile  # of the task's own member, if a precedent matched


def by_evidence(task: Task, recall_file: RecallFile, tree: Tree, kinds: Sequence[Kind]) -> Match | None:
    """Return the kind that has the records of the task's workflow, or else of its precedent."""
    kinds = [kind for kind in kinds if words_of(task).isdisjoint(kind.unless)]
    workflows = [each for each in recall_file.workflows if not each.method]
    weigher = Weigher(task, TreeWords(task, recall_file.lexicon, recall_file.index), tree.paths)
    cued, _ = Picker(workflows, tree.paths, "cues").pick(task)
    if picks := weigher.picks(weigher.weigh(workflows, cued), cued):
        kind = _having(recall_file.latest_records(picks[0].workflow.id), kinds)
        return Match(kind, {}) if kind else None
    today = TreeLookup(tree, recall_file.last_commit)
    holding = lines_holding(value, task, tree, today) if (value := old_value_in(task)) else {}
    precedent = precedent_for(weigher.reading, holding, recall_file, tree, today)
    kind = _having([precedent.record], kinds) if precedent else None
    return Match(kind, precedent.lines) if kind and precedent else None


def _having(records: Sequence[str], kinds: Sequence[Kind]) -> Kind | None:
    """Return the kind that has more than half of the records."""
    return next((kind for kind in kinds if 2 * len(set(records).intersection(kind.evidence)) > len(records)), None)

"""The workflows that a task gets by a cue which the user wrote. No other evidence outweighs such a cue."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from singularity.domain.picking.cues import Pick, Picker
from singularity.domain.text.task import Task

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Workflow


def picks_by_users_cues(task: str, cued: Sequence[Workflow], paths: Collection[str]) -> list[Pick]:
    """Return the picks among the `cued` workflows, in which only the user's cues select."""
    picks, _ = Picker(cued, paths).pick(Task(task))
    return [pick._replace(is_stray=False) for pick in picks]

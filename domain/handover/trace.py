"""What was considered for a prompt. It is filled in while the prompt is answered, to explain the reply."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from singularity.domain.handover.recall_file import RecallFile
    from singularity.domain.leads.suspects import Suspect
    from singularity.domain.picking.selection import Choice


class Trace:
    def __init__(self) -> None:
        self.no_task = ""  # why the prompt was not taken for a task
        self.choice: Choice | None = None
        self.recall_file: RecallFile | None = None
        self.suspects: Sequence[Suspect] = ()  # if it was read as a bug report
        self.remarks: list[str] = []  # on what a model failed at, or claimed falsely

"""The two questions that a hand-over may put to a model. Without an answer, it is made as if there were no model."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from singularity.domain.handover import model_picks
from singularity.domain.handover.model_draft import Draft
from singularity.domain.handover.size_limit import Section
from singularity.domain.handover.tree_lookup import Tree
from singularity.domain.llm.port import Model, ModelError, question
from singularity.domain.picking.cues import Pick
from singularity.domain.text.prompt_kinds import is_chatter
from singularity.domain.text.task import Task

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Workflow


class Adviser:
    """A model's help with one task. `remarks` collects what failed and what was refused."""

    def __init__(self, model: Model, task: str, workflows: Sequence[Workflow], tree: Tree, session: str = "") -> None:
        self._model, self._task, self._workflows, self._tree = model, Task(task), workflows, tree
        self._session = session
        self.remarks: list[str] = []

    def picks(self) -> list[Pick] | None:
        """Return the model's picks, or None to pick without it: with nothing to ask, no answer, or no valid pick."""
        if not self._workflows or is_chatter(self._task.text):
            return None
        offered, paths = model_picks.shortlist(self._task, self._workflows), self._tree.paths
        material = model_picks.material(self._task, offered, paths)
        try:
            answer = self._model.ask(question(__package__, "pick", material, sources=self._sources(offered)))
        except ModelError as error:
            self.remarks.append(f"{error} Workflows were picked without it.")
            return None
        picks, refusals = model_picks.verified(answer, self._task, offered, paths)
        self.remarks += refusals
        if refusals and not picks:
            self.remarks.append("Workflows were picked without it.")
            return None
        return picks

    def drafted(self, sections: list[Section]) -> list[Section]:
        """Return the sections with the model's verified edits in place of their steps, or unchanged if it fails."""
        draft = Draft(sections, self._workflows, self._tree)
        if not draft.steps:
            return sections
        try:
            answer = self._model.ask(question(__package__, "draft", draft.material(self._task.text), keep_answer=False))
        except ModelError as error:
            self.remarks.append(f"{error} The steps are given instead of a draft.")
            return sections
        sections, refusals = draft.merged(answer)
        self.remarks += refusals
        return sections

    def _sources(self, workflows: Iterable[Workflow]) -> list[str]:
        return [*filter(None, [self._session]), *dict.fromkeys(each for w in workflows for each in w.evidence)]

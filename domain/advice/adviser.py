"""The two questions that a hand-over may put to a model. Without an answer, it is what it would have been."""

from __future__ import annotations

from singularity.domain.advice import selecting
from singularity.domain.advice.drafting import Draft
from singularity.domain.model.port import ModelError, question
from singularity.domain.notes.asking import is_chatter
from singularity.domain.recall.task import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from singularity.domain.model.port import Model
    from singularity.domain.recall.fitting import Section
    from singularity.domain.recall.picking import Pick
    from singularity.domain.recall.today import Tree
    from singularity.domain.workflows.workflow import Workflow


class Adviser:
    """For one task. `remarks` gathers what failed and what was refused."""

    def __init__(self, model: Model, task: str, workflows: Sequence[Workflow], tree: Tree, session: str = "") -> None:
        self._model, self._task, self._workflows, self._tree = model, Task(task), workflows, tree
        self._session = session
        self.remarks: list[str] = []

    def picks(self) -> list[Pick] | None:
        """None leaves it to the cues: when there is nothing to ask, no answer, or nothing true in the answer."""
        if not self._workflows or is_chatter(self._task.text):
            return None
        offered, paths = selecting.shortlist(self._task, self._workflows), self._tree.paths
        material = selecting.material(self._task, offered, paths)
        try:
            answer = self._model.ask(question(__package__, "pick", material, sources=self._sources(offered)))
        except ModelError as error:
            self.remarks.append(f"{error} The cues picked instead.")
            return None
        picks, refusals = selecting.verified(answer, self._task, offered, paths)
        self.remarks += refusals
        if refusals and not picks:
            self.remarks.append("The cues picked instead.")
            return None
        return picks

    def drafted(self, sections: list[Section]) -> list[Section]:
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

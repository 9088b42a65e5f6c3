"""The setups that draw on a procedural graph."""

from pathlib import Path

from singularity.adapters.evaluation.graphs import GraphStore
from singularity.adapters.evaluation.runs import Attempt, AttemptFolder
from singularity.adapters.home.home import Home
from singularity.adapters.model import model_for
from singularity.cli.evaluation.setups.saved_scripts import SavedScripts
from singularity.cli.evaluation.setups.setup import Setup, SetupOptions, work_of
from singularity.cli.output import tell
from singularity.domain.evaluation.graph.choosing import steps_for
from singularity.domain.evaluation.graph.graph import GraphStep, checklist, warnings
from singularity.domain.evaluation.graph.learning import account_of, question_about, revised
from singularity.domain.llm.port import ModelError


class GraphChecklist(Setup):
    def __init__(self, options: SetupOptions) -> None:
        self._store, self._claude = GraphStore(options.warnings or options.memory), options.claude
        self._pinned = self._store.at(options.graph_version) if options.frozen or options.graph_version else None

    def brief(self, prompt: str, workspace: Path, folder: AttemptFolder) -> str:
        return checklist(self._steps(prompt, folder))

    def learn(self, attempt: Attempt, payer: Home) -> bool:
        graph, result = self._store.current(), attempt.result
        if self._pinned or result.outcome == "error" or result.id in graph.attempts:
            return False
        account = account_of(result, *work_of(attempt))
        answer = model_for(payer, program=self._claude).ask(question_about(account, graph))
        self._store.revise(lambda newest: revised(newest, account, answer))
        return True

    def _steps(self, prompt: str, folder: AttemptFolder) -> list[GraphStep]:
        model = model_for(Home(folder.home), program=self._claude)
        try:
            return steps_for(prompt, self._pinned or self._store.current(), model)
        except ModelError as error:
            tell(f"Warning: the graph gives nothing for this task. {error}")
            return []


class ScriptWithWarnings(GraphChecklist):
    """A setup that hands over the closest attempt, and what the checklist's steps say to avoid."""

    def __init__(self, options: SetupOptions) -> None:
        self._scripts = SavedScripts(options)
        super().__init__(options)

    def brief(self, prompt: str, workspace: Path, folder: AttemptFolder) -> str:
        parts = self._scripts.brief(prompt, workspace, folder), warnings(self._steps(prompt, folder))
        return "\n\n".join(filter(None, parts))

    def learn(self, attempt: Attempt, payer: Home) -> bool:
        return any([self._scripts.learn(attempt, payer), super().learn(attempt, payer)])

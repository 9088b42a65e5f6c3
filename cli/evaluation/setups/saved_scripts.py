"""The setups that hand over earlier attempts whole."""

from pathlib import Path

from singularity.adapters.evaluation.runs import Attempt, AttemptFolder
from singularity.adapters.evaluation.scripts import ScriptStore
from singularity.adapters.home.home import Home
from singularity.cli.evaluation.setups.setup import Setup, SetupOptions, work_of
from singularity.domain.base.errors import SingularityError
from singularity.domain.evaluation.scripts import SIMILAR_ENOUGH, closest, rendered, script_of


class SavedScripts(Setup):
    """A setup that hands over the attempt with the most similar prompt, however low the similarity."""

    most = 1
    at_least = 0.0

    def __init__(self, options: SetupOptions) -> None:
        self._store, self._frozen = ScriptStore(options.memory), options.frozen
        if not self._store.all() and options.frozen:
            raise SingularityError(f"{options.memory} holds no saved scripts. Add some with `singularity eval learn`.")

    def brief(self, prompt: str, workspace: Path, folder: AttemptFolder) -> str:
        return rendered(closest(prompt, self._store.all(), self.most, self.at_least))

    def learn(self, attempt: Attempt, payer: Home) -> bool:
        if self._frozen or attempt.result.outcome != "passed":
            return False
        return self._store.add(script_of(attempt.result, *work_of(attempt)))


class TopTwoScripts(SavedScripts):
    most = 2
    at_least = SIMILAR_ENOUGH

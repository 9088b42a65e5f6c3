"""The setups in which workflows reach the agent through hooks, as they do in daily use."""

import json
from pathlib import Path
from typing import Any

from singularity.adapters import spool
from singularity.adapters.agents import load
from singularity.adapters.evaluation.homes import copy_memory, spend_in
from singularity.adapters.evaluation.runs import AttemptFolder
from singularity.adapters.home import Home
from singularity.adapters.settings.plans import settings_document
from singularity.cli.evaluation.setups.setup import Setup, SetupOptions
from singularity.cli.jobs.publishing import publish
from singularity.cli.locating import checkout_at
from singularity.cli.wiring import known_subject, open_store
from singularity.domain.errors import SingularityError
from singularity.domain.evaluation.results import Spend
from singularity.domain.settings.command import HookOptions


class WorkflowsByCues(Setup):
    selector = "cues"
    options = HookOptions()

    def __init__(self, options: SetupOptions) -> None:
        self._memory, self._claude = Home(options.memory), options.claude
        if not self._memory.exists:
            raise SingularityError(f"{options.memory} is no home. {self._advice()}")

    def hooks(self, folder: AttemptFolder) -> dict[str, object]:
        """The agent's environment switches the user's own hooks off, so each of these switches itself on."""
        document: Any = settings_document(load("claude"), folder.home, self.options)
        for handler in (each for groups in document["hooks"].values() for group in groups for each in group["hooks"]):
            handler["command"] = f"SINGULARITY_HOOKS=on SINGULARITY_SELECTOR={self.selector} {handler['command']}"
        return dict(document)

    def brief(self, prompt: str, workspace: Path, folder: AttemptFolder) -> str:
        with open_store(copy_memory(self._memory, folder.home, self._claude)) as store:
            if not (subject := known_subject(store, checkout_at(workspace))):  # it would be no-memory by another name
                raise SingularityError(f"{self._memory.folder} knows nothing of this repository. {self._advice()}")
            publish(subject)
        return ""

    def debrief(self, folder: AttemptFolder) -> Spend:
        home = Home(folder.home)
        with spool.hand_overs(home) as log:
            folder.hand_over_log.write_text("".join(f"{json.dumps(entry)}\n" for entry in log.entries()))
        return spend_in(home)

    def _advice(self) -> str:
        return f"Teach it with `singularity learn --history --home {self._memory.folder} --repo CLONE`."


class WorkflowsByModel(WorkflowsByCues):
    selector = "model"


class WorkflowsInTwoParts(WorkflowsByCues):
    options = HookOptions(parts=2)


class DraftedChange(WorkflowsByCues):
    options = HookOptions(draft=True)

"""The setups in which a home's memory reaches the agent through hooks, as it does in daily use."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from singularity.adapters.agents import load
from singularity.adapters.evaluation.homes import copy_memory
from singularity.adapters.evaluation.runs import Attempt, AttemptFolder
from singularity.adapters.evaluation.workspace import scratch_workspace
from singularity.adapters.git.aliases import signs_of
from singularity.adapters.home.home import Home
from singularity.adapters.hooks import spool
from singularity.adapters.settings.plans import settings_document
from singularity.cli.evaluation.importing import import_attempts, require_bases, require_readable
from singularity.cli.evaluation.setups.setup import AttemptToLearn, Setup, SetupOptions, Source
from singularity.cli.locating import checkout_at
from singularity.cli.output import TERMINAL
from singularity.cli.services.publish import publish
from singularity.cli.services.routes import build_routes
from singularity.cli.services.subject import Subject, claim, get_or_create_subject
from singularity.cli.services.versions import learn_from_news
from singularity.cli.wiring import OpenStore, open_store
from singularity.domain.base.errors import SingularityError
from singularity.domain.settings.command import HookOptions
from singularity.projections.records import standing_commits


class WorkflowsWithoutAModel(Setup):
    selector = "evidence"
    options = HookOptions()

    def __init__(self, options: SetupOptions) -> None:
        self._memory, self._claude = Home(options.memory), options.claude

    def check(self) -> None:
        if not self._memory.exists:
            raise SingularityError(f"{self._memory.folder} is no home. {self._advice()}")

    def hooks(self, folder: AttemptFolder) -> dict[str, object]:
        """Return the hook settings. Each command turns itself on, since the agent's environment turns hooks off."""
        document: Any = settings_document(load("claude"), folder.home, self.options)
        for handler in (each for groups in document["hooks"].values() for group in groups for each in group["hooks"]):
            handler["command"] = f"SINGULARITY_HOOKS=on SINGULARITY_SELECTOR={self.selector} {handler['command']}"
        return dict(document)

    def brief(self, prompt: str, workspace: Path, folder: AttemptFolder) -> str:
        with open_store(copy_memory(self._memory, folder.home, self._claude), TERMINAL) as store:
            if not (subject := _subject_of(store, workspace)):  # it would be no-memory by another name
                raise SingularityError(f"{self._memory.folder} knows nothing of this repository. {self._advice()}")
            self._require_memory(subject)
            publish(subject)
        return ""

    def debrief(self, folder: AttemptFolder) -> None:
        with spool.hand_overs(Home(folder.home)) as log:
            folder.hand_over_log.write_text("".join(f"{json.dumps(entry)}\n" for entry in log.entries()))

    def study(self, attempts: Sequence[Attempt], source: Source) -> Iterator[AttemptToLearn]:
        with source() as repository:
            require_bases(repository, attempts)
            with open_store(self._memory, TERMINAL, writing=True) as store:
                first = attempts[0].result
                with scratch_workspace(repository, first.base, first.suite) as workspace:  # as hooks will meet it
                    subject = _subject_of(store, workspace.path) or get_or_create_subject(
                        store, checkout_at(workspace.path)
                    )
                    imported = import_attempts(subject, repository, attempts)
                    self._build(subject)  # while there is a tree to find families in
        yield from (AttemptToLearn(each.attempt) for each in imported if each.is_new)
        require_readable(imported)

    def _build(self, subject: Subject) -> None:
        learn_from_news(subject)
        publish(subject)

    def _require_memory(self, subject: Subject) -> None:
        """Accept any known repository: without workflows there are still leads."""

    def _advice(self) -> str:
        return f"Teach it with `singularity learn --history --home {self._memory.folder} --repo CLONE`."


class WorkflowsByModel(WorkflowsWithoutAModel):
    selector = "model"


class WorkflowsInTwoParts(WorkflowsWithoutAModel):
    options = HookOptions(parts=2)


class DraftedChange(WorkflowsWithoutAModel):
    options = HookOptions(draft=True)


class RoutesSetup(WorkflowsByModel):
    options = HookOptions(routes=True)

    def _build(self, subject: Subject) -> None:
        learn_from_news(subject)
        build_routes(subject, with_model=False)

    def _require_memory(self, subject: Subject) -> None:
        routes = subject.as_of(None).memory.routes
        if not (routes.kinds or routes.warnings):
            raise SingularityError(
                f"{self._memory.folder} holds no routes for this repository. "
                "Build them with `singularity memory build` or `singularity eval learn`."
            )


def _subject_of(store: OpenStore, workspace: Path) -> Subject | None:
    """Register the workspace as a clone of the subject with its root commit, and return that subject or None.

    Among several, one that has seen its base wins. A workspace has no remote or later commit to be recognised by.
    """
    if not (signs := signs_of(checkout := checkout_at(workspace))):
        return None
    related = [name for name, known in store.catalogue().known().items() if signs.roots[0] in known.aliases]
    related.sort(key=lambda name: signs.head not in standing_commits(store.history(name).observations.values()))
    return claim(Subject(store, related[0], checkout), checkout, signs) if related else None

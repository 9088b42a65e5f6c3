"""Getting a suite ready. Whatever can be found wrong is found here, before anything is paid for."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from singularity.adapters.evaluation.source import absent_files, committed, named_source, open_source, pinned
from singularity.adapters.evaluation.suites import SuiteFile
from singularity.adapters.evaluation.workspace import Workspace, instructions_above
from singularity.cli.evaluation.setups.setup import Setup
from singularity.domain.base.errors import UsageError
from singularity.domain.evaluation.client import ISOLATION, inherited
from singularity.domain.evaluation.results import RunPlan
from singularity.domain.evaluation.suite import SuiteTask


class Bench(Struct, frozen=True, kw_only=True):
    """What all attempts of a run share."""

    file: SuiteFile
    tasks: list[SuiteTask]  # their bases are full commit ids
    source: Path
    workspace: Workspace
    setup: Setup
    claude: str

    def variables(self) -> dict[str, str]:
        """Return the variables that the agent and the checks get on top of the user's environment."""
        return self.file.suite.env | ISOLATION

    def environment(self) -> dict[str, str]:
        return inherited(os.environ) | self.variables()

    def plan(
        self,
        setup: str,
        reps: int,
        memory: Path | None,
        *,
        frozen: bool,
        warnings: Path | None,
        graph_version: int | None,
    ) -> RunPlan:
        return RunPlan(
            suite=self.file.suite.name,
            digest=self.file.digest(self.tasks),
            setup=setup,
            tasks=tuple(task.id for task in self.tasks),
            reps=reps,
            memory=str(memory.resolve()) if memory else "",
            frozen=frozen,
            warnings=str(warnings.resolve()) if warnings else "",
            graph_version=graph_version,
        )

    def warnings(self) -> Iterator[str]:
        for file in instructions_above(self.workspace.path):
            yield f"The agent will load {file}, which lies above its workspace. Other --workspaces would avoid that."
        for base in dict.fromkeys(task.base for task in self.tasks):
            if absent := absent_files(self.source, base):
                yield f"The source lacks the content of {len(absent)} of the files at {base[:12]}, such as {absent[0]}."
        for task in self.tasks:
            for target, hidden in self.file.hidden_files(task).items():
                if hidden != self.source / target and committed(self.source, task.base, hidden):
                    yield f"{hidden} is part of the base commit of {task.id}, so the agent can read it."


@contextmanager
def open_bench(
    file: SuiteFile, task_ids: Sequence[str], setup: Setup, *, repo: Path | None, workspaces: Path, claude: str
) -> Iterator[Bench]:
    chosen = file.suite.chosen(task_ids)
    setup.check()
    with open_source(file, repo) as source:
        tasks = [pinned(file, task, source) for task in chosen]
        workspace = Workspace(workspaces / file.suite.name, source)
        yield Bench(file=file, tasks=tasks, source=source, workspace=workspace, setup=setup, claude=claude)


def keep_out_of_source(file: SuiteFile, repo: Path | None, folders: dict[str, Path | None]) -> None:
    """Refuse output folders inside the source repository. `folders` is keyed by the option that sets each."""
    source = named_source(file, repo)
    for option, folder in folders.items():
        if source and folder and folder.resolve().is_relative_to(source):
            raise UsageError(f"{folder.resolve()} lies in the source, which is never written. Give another {option}.")


def keep_out_of_workspace(workspace: Path, folders: dict[str, Path | None]) -> None:
    """Refuse folders inside the workspace, which each attempt deletes. They are keyed by the option that sets each."""
    for option, folder in folders.items():
        if folder and folder.resolve().is_relative_to(workspace):
            raise UsageError(f"The workspace {workspace} is deleted after each attempt. Give {option} another folder.")

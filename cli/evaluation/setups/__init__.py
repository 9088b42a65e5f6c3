"""The setups, by name. A new one is a class that inherits from `Setup`, a line here, and a word in `eval`'s help."""

from collections.abc import Callable
from pathlib import Path

from singularity.adapters.home.home import Home
from singularity.cli.evaluation.setups.graph import GraphChecklist, ScriptWithWarnings
from singularity.cli.evaluation.setups.hooked import (
    DraftedChange,
    RoutesSetup,
    WorkflowsByModel,
    WorkflowsInTwoParts,
    WorkflowsWithoutAModel,
)
from singularity.cli.evaluation.setups.saved_scripts import SavedScripts, TopTwoScripts
from singularity.cli.evaluation.setups.setup import NoMemory, Setup, SetupOptions
from singularity.domain.base.errors import UsageError
from singularity.domain.evaluation.results import NO_MEMORY

WITH_STORE: dict[str, Callable[[SetupOptions], Setup]] = {
    "saved-scripts": SavedScripts,
    "saved-scripts-top2": TopTwoScripts,
    "graph": GraphChecklist,
    "saved-scripts-warnings": ScriptWithWarnings,
}
WITH_HOME: dict[str, Callable[[SetupOptions], Setup]] = {
    "hooks": RoutesSetup,
    "workflows": WorkflowsByModel,
    "workflows-cues": WorkflowsWithoutAModel,
    "workflows-split": WorkflowsInTwoParts,
    "workflows-draft": DraftedChange,
}
WITH_MEMORY = WITH_STORE | WITH_HOME


def setup_named(
    name: str,
    memory: Path | None,
    *,
    frozen: bool,
    claude: str,
    warnings: Path | None = None,
    graph_version: int | None = None,
) -> Setup:
    if name not in (NO_MEMORY, *WITH_MEMORY):
        raise UsageError(f"There is no setup called {name!r}. Choose from {', '.join([NO_MEMORY, *WITH_MEMORY])}.")
    for option, value, takers in (
        ("--memory", memory, WITH_MEMORY),
        ("--warnings", warnings, ["saved-scripts-warnings"]),
        ("--graph-version", graph_version, ["graph", "saved-scripts-warnings"]),
    ):
        if value and name not in takers:
            raise UsageError(f"The setup {name} has no use for {option}. Name another with --setup.")
        if isinstance(value, Path) and value.exists() and not value.is_dir():
            raise UsageError(f"{value} is not a folder. Give {option} one.")
        if isinstance(value, Path) and name in WITH_STORE and not frozen and Home(value).exists:
            raise UsageError(f"{value} is a home, and the setup {name} would write there. Give {option} a store.")
    if name == NO_MEMORY:
        return NoMemory()
    if not memory:
        raise UsageError(f"The setup {name} needs --memory DIR.")
    options = SetupOptions(
        memory=memory.resolve(),
        claude=claude,
        frozen=frozen,
        warnings=warnings.resolve() if warnings else None,
        graph_version=graph_version,
    )
    return WITH_MEMORY[name](options)

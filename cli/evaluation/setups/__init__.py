"""The setups, by name. A new one is a class that inherits from `Setup`, a line here, and a word in `eval`'s help."""

from collections.abc import Callable
from pathlib import Path

from singularity.cli.evaluation.setups.saved_scripts import SavedScripts, TopTwoScripts
from singularity.cli.evaluation.setups.setup import NoMemory, Setup, SetupOptions
from singularity.cli.evaluation.setups.workflows import (
    DraftedChange,
    WorkflowsByCues,
    WorkflowsByModel,
    WorkflowsInTwoParts,
)
from singularity.domain.errors import UsageError
from singularity.domain.evaluation.results import NO_MEMORY

WITH_MEMORY: dict[str, Callable[[SetupOptions], Setup]] = {
    "saved-scripts": SavedScripts,
    "saved-scripts-top2": TopTwoScripts,
    "workflows": WorkflowsByModel,
    "workflows-cues": WorkflowsByCues,
    "workflows-split": WorkflowsInTwoParts,
    "workflows-draft": DraftedChange,
}
TAUGHT_BY_RUNS = ("saved-scripts", "saved-scripts-top2")  # those that `eval learn` can build


def setup_named(name: str, memory: Path | None, *, frozen: bool, claude: str) -> Setup:
    if name == NO_MEMORY:
        if memory:
            raise UsageError(f"The setup {NO_MEMORY} has no use for --memory. Name another with --setup.")
        return NoMemory()
    if name not in WITH_MEMORY:
        raise UsageError(f"There is no setup called {name!r}. Choose from {', '.join([NO_MEMORY, *WITH_MEMORY])}.")
    if not memory:
        raise UsageError(f"The setup {name} needs --memory DIR.")
    if memory.exists() and not memory.is_dir():
        raise UsageError(f"{memory} is not a folder. Give --memory one.")
    return WITH_MEMORY[name](SetupOptions(memory=memory.resolve(), frozen=frozen, claude=claude))

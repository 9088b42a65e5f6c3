"""What a way of giving an agent memory must provide."""

from pathlib import Path
from typing import Protocol

from msgspec import Struct

from singularity.adapters.evaluation.runs import Attempt, AttemptFolder
from singularity.domain.evaluation.results import Spend


class SetupOptions(Struct, frozen=True, kw_only=True):
    memory: Path
    frozen: bool  # memory is only read
    claude: str  # the program for memory's own model calls


class Setup(Protocol):
    """A setup inherits from this, and overrides what it does. The defaults give the agent nothing."""

    def hooks(self, folder: AttemptFolder) -> dict[str, object] | None:
        """A settings document for the agent. Asking for it changes nothing."""
        return None

    def brief(self, prompt: str, workspace: Path, folder: AttemptFolder) -> str:
        """Get memory ready for one attempt, and return the text that is to follow the prompt."""
        return ""

    def debrief(self, folder: AttemptFolder) -> Spend:
        """Keep what memory logged during the attempt, and return what its own model calls cost."""
        return Spend()

    def learn(self, attempt: Attempt) -> bool:
        """Whether memory changed. An attempt may be offered more than once."""
        return False


class NoMemory(Setup):
    """The baseline."""

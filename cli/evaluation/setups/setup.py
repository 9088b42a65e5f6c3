"""What a way of giving an agent memory must provide."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

from msgspec import Struct

from singularity.adapters.evaluation.homes import spend_in
from singularity.adapters.evaluation.runs import Attempt, AttemptFolder
from singularity.adapters.home.home import Home
from singularity.adapters.transcripts import read
from singularity.cli.evaluation.importing import Imported, require_readable
from singularity.domain.base.errors import SingularityError
from singularity.domain.sessions.transcript import Entry

Source = Callable[[], AbstractContextManager[Path]]  # opens the suite's repository, for a setup that needs it


class SetupOptions(Struct, frozen=True, kw_only=True):
    memory: Path
    claude: str  # the program for memory's own model calls
    frozen: bool = False  # memory is only read
    warnings: Path | None = None  # the store of the graph, where that is not `memory`
    graph_version: int | None = None


class AttemptToLearn(Struct, frozen=True):
    attempt: str
    dollars: float = 0.0


class DamagedAttempt(SingularityError):
    """Unlike a failure of the model or the store, it says nothing about the next attempt."""


def work_of(attempt: Attempt) -> tuple[str, list[Entry]]:
    """Its diff and its transcript."""
    try:
        return attempt.folder.patch(), list(read(attempt.folder.transcript))
    except OSError as error:
        raise DamagedAttempt(f"Cannot read {error.filename}: {error.strerror}.") from None
    except SingularityError as error:
        raise DamagedAttempt(str(error)) from None


class Setup(Protocol):
    """A setup inherits from this, and overrides what it does. The defaults give the agent nothing."""

    def check(self) -> None:
        """Refuse a memory that no attempt could use."""
        return

    def hooks(self, folder: AttemptFolder) -> dict[str, object] | None:
        """A settings document for the agent. Asking for it changes nothing."""
        return None

    def brief(self, prompt: str, workspace: Path, folder: AttemptFolder) -> str:
        """Get memory ready for one attempt, and return the text that is to follow the prompt."""
        return ""

    def debrief(self, folder: AttemptFolder) -> None:
        """Keep what memory logged during the attempt."""
        return

    def learn(self, attempt: Attempt, payer: Home) -> bool:
        """Whether memory changed. An attempt may be offered more than once. Model calls go in the payer's ledger."""
        return False

    def study(self, attempts: Sequence[Attempt], source: Source) -> Iterator[AttemptToLearn]:
        """Learn from recorded attempts, which come oldest first. Their folders and their costs stay as they are."""
        unread = []
        for attempt in attempts:
            with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
                try:
                    if self.learn(attempt, Home(scratch)):
                        yield AttemptToLearn(attempt.result.id, spend_in(Home(scratch)).dollars)
                except DamagedAttempt as error:
                    unread.append(Imported(attempt.result.id, "unreadable", reason=str(error).removesuffix(".")))
        require_readable(unread)


class NoMemory(Setup):
    """The baseline."""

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
    """An attempt's files cannot be read. Unlike a failure of the model or store, this affects no other attempt."""


def work_of(attempt: Attempt) -> tuple[str, list[Entry]]:
    """Return the attempt's diff and the entries of its transcript."""
    try:
        return attempt.folder.patch(), list(read(attempt.folder.transcript))
    except OSError as error:
        raise DamagedAttempt(f"Cannot read {error.filename}: {error.strerror}.") from None
    except SingularityError as error:
        raise DamagedAttempt(str(error)) from None


class Setup(Protocol):
    """A way of giving an agent memory. Subclasses override what they need; the defaults give the agent nothing."""

    def check(self) -> None:
        """Refuse a memory that no attempt could use."""
        return

    def hooks(self, folder: AttemptFolder) -> dict[str, object] | None:
        """Return the agent's hook settings, or None if the setup has no hooks. This has no side effects."""
        return None

    def brief(self, prompt: str, workspace: Path, folder: AttemptFolder) -> str:
        """Get memory ready for one attempt, and return the text that is to follow the prompt."""
        return ""

    def debrief(self, folder: AttemptFolder) -> None:
        """Keep what memory logged during the attempt."""
        return

    def learn(self, attempt: Attempt, payer: Home) -> bool:
        """Learn from an attempt, which may come twice, and return whether memory changed. `payer` is charged."""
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

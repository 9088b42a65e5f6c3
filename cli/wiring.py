"""The one place that opens a home's store for the commands."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

from singularity.adapters.home.home import Home
from singularity.adapters.home.locks import learner_lock
from singularity.adapters.store.store import Store
from singularity.cli.progress import SILENT, Progress


class OpenStore(Store):
    """A store, with the `progress` of the command that opened it. Services that are given the store report to that."""

    progress = SILENT


@contextmanager
def open_store(
    home: Path | Home | None,
    progress: Progress = SILENT,
    *,
    writing: bool = False,
    afresh: bool = False,
    despite_damage: bool = False,
) -> Iterator[OpenStore]:
    """Open the home's store. Writers take turns. `afresh` folds the whole log, whatever checkpoints there are."""
    home = home if isinstance(home, Home) else Home(home)
    waiting = "Another Singularity is learning. Waiting for it ..."
    with (
        learner_lock(home, lambda: progress.tell(waiting)) if writing else nullcontext(),
        closing(OpenStore(home, afresh=afresh, despite_damage=despite_damage)) as store,
    ):
        store.progress = progress
        yield store

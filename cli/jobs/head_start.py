"""Work that a first learning can do on a second core."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from singularity.adapters.cache.recall_files import lexicon_path
from singularity.adapters.git.workers import usable_cores
from singularity.adapters.home.files import write_atomically
from singularity.cli.wiring import Subject

FEWEST_OBSERVATIONS = 200  # fewer are learned before a worker has started


@contextmanager
def lexicon_meanwhile(subject: Subject) -> Iterator[None]:
    """Leaves a draft where `publish` looks for the previous lexicon, if there is none."""
    path = lexicon_path(subject.store.home, subject.id)
    is_long = len(subject.history.observations) >= FEWEST_OBSERVATIONS
    if not (subject.checkout and is_long and usable_cores() > 1) or os.path.exists(path):
        yield
        return
    from singularity.adapters.git.lexicon_worker import drafting

    evidence = subject.evidence()
    touched = {file.path for record in evidence.records for file in record.files if file.action != "delete"}
    with drafting(subject.checkout.root, evidence.last_commit, touched) as draft:
        yield
        if data := draft():
            write_atomically(path, data, durable=False)

"""`HOME REPOSITORY ROUNDS`: learn that many commits, and log a version after each, as that many rounds would have.

The versions are made from one real round's, because learning them one by one would take longer than all the rest.
"""

import sys
from pathlib import Path

from msgspec.structs import replace

from singularity.cli.locating import checkout_at
from singularity.cli.services.learn import learn
from singularity.cli.services.subject import Subject
from singularity.cli.wiring import open_store
from singularity.domain.log.events import CandidateProposed
from singularity.domain.memory.memory import candidate_blobs


def add_versions(subject: Subject, rounds: int) -> None:
    """Each has more evidence than the one before, and a ranking and workflows of its own."""
    real, verdict, events, blobs = subject.memory(), subject.history.current.judged, [], {}
    for left in reversed(range(rounds)):
        memory = replace(
            real,
            evidence=real.evidence[: len(real.evidence) - left],
            ranking=replace(real.ranking, threshold=real.ranking.threshold + left / 1e6),
            workflows=tuple(replace(each, changes=each.changes + left) for each in real.workflows[:2])
            + real.workflows[2:],
        )
        parts, parent = candidate_blobs(memory, verdict.candidate), verdict.candidate
        verdict = replace(verdict, candidate=parts[-1].ref, against=parent, generation=verdict.generation + 1)
        events += CandidateProposed(candidate=verdict.candidate, parent=parent, origin="learn"), verdict
        blobs |= {blob.ref: blob for blob in parts}
    subject.append(events, list(blobs.values()))


def main(home: str, repository: str, rounds: str) -> None:
    checkout = checkout_at(Path(repository))
    with open_store(Path(home), writing=True) as store:
        done = learn(store, checkout, commits=int(rounds) + 1)
        add_versions(Subject(store, done.subject), int(rounds) - 1)
        print(learn(store, checkout).version)


main(*sys.argv[1:])

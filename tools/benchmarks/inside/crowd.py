"""`HOME TIMES REPOSITORY OTHER...`: multiply what the home has observed of a repository, and learn the others.

The copies are logged as observations, because reading that many real commits would take longer than all the rest.
"""

import sys
from pathlib import Path

from msgspec.structs import replace

from singularity.cli.locating import checkout_at
from singularity.cli.services.learn import LATEST_COMMITS, learn
from singularity.cli.services.subject import Subject, get_or_create_subject
from singularity.cli.wiring import open_store
from singularity.domain.commits.commit import EXTRACTOR
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.events import CommitObserved
from singularity.domain.log.identity import digest
from singularity.projections.records import load_commits


def multiply(subject: Subject, times: int) -> None:
    """The same history again and again, each time earlier."""
    commits = load_commits(subject.history.observations.values(), subject.store.blobs)
    span = commits[-1].at - commits[0].at + 1
    for number in range(1, times):
        copies = [
            replace(
                each,
                id=digest(each.id, number),
                parents=(),
                at=each.at - number * span,
                patch=each.patch and digest(each.patch, number),
                reverts="",
                merges=(),
            )
            for each in commits
        ]
        blobs = list(map(blob_of, copies))
        events = [
            CommitObserved(commit=each.id, extractor=EXTRACTOR, skipped=each.skipped, observation=blob.ref)
            for each, blob in zip(copies, blobs, strict=True)
        ]
        subject.append(events, blobs)


def main(home: str, times: str, repository: str, *others: str) -> None:
    with open_store(Path(home), writing=True) as store:
        subject = get_or_create_subject(store, checkout := checkout_at(Path(repository)))
        before = len(subject.records())
        multiply(subject, int(times))
        in_use = learn(store, checkout).records
        for other in others:
            learn(store, checkout_at(Path(other)), commits=LATEST_COMMITS, past=True)
        records, subjects = len(subject.records()), len(store.catalogue().names)
        print(f"{records:,} records ({in_use:,} in use) against {before:,}, {subjects} subjects")


main(*sys.argv[1:])

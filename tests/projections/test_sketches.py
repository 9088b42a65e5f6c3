"""Reading only the latest commits in full changes neither the evidence nor the links."""

from contextlib import closing

import pytest

from singularity.adapters.home.home import Home
from singularity.adapters.store import sketches
from singularity.adapters.store.store import Store
from singularity.domain.commits import links
from singularity.domain.commits.commit import Commit, FileChange, Move
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.events import CommitObserved
from singularity.projections import records
from singularity.projections.records import Sketches, evidence_of


def commit(number, **fields):
    usual = {"subject": f"Change {number}", "files": (FileChange(f"{number}.py"),), "patch": f"patch {number}"}
    return Commit(id=str(number) * 40, at=number, authored_at=number, **usual | fields)


OLDER = [commit(1), commit(2, files=(), moves=(Move("a.py", "b.py"),)), commit(3), commit(4), commit(5)]


def log(store, commits):
    blobs = list(map(blob_of, commits))
    pairs = zip(commits, blobs, strict=True)
    events = [CommitObserved(commit=each.id, extractor=1, skipped="", observation=blob.ref) for each, blob in pairs]
    store.append("reports", events, blobs)


def test_a_later_round_reads_no_blob_of_a_change_that_is_too_old_to_learn_from(monkeypatch):
    monkeypatch.setattr(records, "MOST_RECORDS", 2)
    monkeypatch.setattr(sketches, "MOST_UNSAVED", 0)
    with closing(Store(Home())) as store:
        log(store, [*OLDER, commit(6, files=(), moves=(Move("5.py", "five.py"),))])
        whole = evidence_of(store.history("reports"), store.sketched("reports"), whole=True)
    with closing(Store(Home())) as store:
        store.blobs.erase("", [blob_of(commit(number)).ref for number in (1, 3)])
        evidence = evidence_of(store.history("reports"), store.sketched("reports"))
    assert [record.paths for record in evidence.records] == [["4.py"], ["five.py"]]
    assert evidence == whole._replace(records=whole.records[2:], older={"1" * 12, "3" * 12})


@pytest.mark.parametrize(
    ("fields", "side", "reason"),
    [
        ({"reverts": "1" * 40}, (), "reverted"),
        ({"patch": "patch 1", "subject": "Change 1"}, (), "rewritten"),
        ({"merges": ("1" * 40,)}, (), "merged"),
        ({"subject": "Change 1, squashed", "files": (FileChange("1.py"),)}, ("1" * 40,), "squashed"),
    ],
)
def test_a_new_commit_is_linked_to_one_further_back_than_the_latest(monkeypatch, fields, side, reason):
    monkeypatch.setattr(links, "LOOKED_BACK", 2)
    new = commit(6, **fields)
    with closing(Store(Home())) as store:
        log(store, [*OLDER, new])
        known = Sketches(store.history("reports").observations.values(), store.blobs)
        commits = known.in_full(links.worth_linking(known.oldest_first, [new], side))
        assert len(links.worth_linking(known.oldest_first, [commit(6)], ())) == 3
    (link,) = links.link_commits(commits, {new.id}, {each.id for each in commits if each.id not in side})
    assert (link.earlier, link.reason) == ("1" * 40, reason)

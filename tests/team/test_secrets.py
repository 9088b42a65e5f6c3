"""What a teammate's older version has sent to the team's database."""

from contextlib import closing

import pytest

from singularity.adapters.store.team import TeamLog, table_of
from singularity.domain.commits.commit import Commit, Edit, FileChange
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.envelopes import seal
from singularity.domain.log.events import CommitObserved
from support.homes import holding
from support.postgres import query

pytestmark = pytest.mark.postgres


def test_a_secret_leaves_the_home_and_the_database_and_its_record_stays(first, member, database):
    (learned,) = first.json("learn", "--history")["rounds"]
    first.ok("sync")
    files = (FileChange(".env", edits=(Edit(line=2, above="DB_PASSWORD_CI=quagmire"),)),)
    blob = blob_of(Commit(id="ab" * 20, at=1, authored_at=1, subject="Set the port", files=files))
    event = CommitObserved(commit="ab" * 20, extractor=1, skipped="", observation=blob.ref)
    with closing(TeamLog(database, "default")) as team:
        team.store({blob.ref: blob.data})
        team.append([seal(event, home="there", tenant="default", subject=learned["subject"], at=1)])
    first.ok("sync")
    (newcomer := member()).ok("sync")
    assert not any(
        b"quagmire" in data for (data,) in query(database, f"SELECT data FROM {table_of('default', 'blobs')}")
    )
    for user in (first, newcomer):
        assert holding(user, "quagmire") == [] and "Set the port" in user.ok("record", "list")

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from singularity.adapters.home.home import Home
from singularity.adapters.store.log import EventLog
from singularity.adapters.store.store import Store
from singularity.domain.base.errors import SingularityError
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.events import AliasAdded, SubjectMet

NAME = blob_of("reports")
WRITER = """
import sys
from singularity.adapters.home.home import Home
from singularity.adapters.store.store import Store
from singularity.domain.log.events import AliasAdded
print(flush=True)
sys.stdin.read()
store = Store(Home())
print(store.append("reports", [AliasAdded(alias="shared"), AliasAdded(alias=sys.argv[1])]))
store.close()
"""


@pytest.fixture
def store():
    with closing(Store(Home())) as opened:
        yield opened


def test_an_event_is_stored_once_however_often_it_is_appended(store):
    first, second = AliasAdded(alias="first"), AliasAdded(alias="second")
    assert [store.append("reports", batch) for batch in ([first], [first], [first, second, second])] == [1, 0, 1]
    assert [each.envelope.event for each in store.log.read()] == [first, second]


def test_no_event_is_stored_unless_its_blob_has_been(store):
    store.blobs.close()
    with pytest.raises(SingularityError):
        store.append("reports", [SubjectMet(name=NAME.ref)], [NAME])
    assert list(store.log.read()) == []


def test_an_open_store_sees_what_another_appends(store):
    assert store.catalogue().names == {}
    with closing(Store(Home())) as other:
        other.append("reports", [SubjectMet(name=NAME.ref)], [NAME])
    assert store.blobs.load([store.catalogue().names["reports"]], str) == ["reports"]


def test_several_processes_can_open_a_new_home_at_once():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    writers = [subprocess.Popen([sys.executable, "-P", "-c", WRITER, name], **pipes) for name in "abcde"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.close()
    added = []
    for writer in writers:
        with writer:
            added.append(int(writer.stdout.read()))
    assert sorted(added) == [1, 1, 1, 1, 2]
    with closing(Store(Home())) as store:
        assert sorted(store.catalogue().aliases["reports"]) == [*"abcde", "shared"]


def test_a_new_log_that_was_locked_at_the_first_try_opens_at_the_next(tmp_path, monkeypatch):
    path = tmp_path / "log.sqlite"
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr("time.sleep", lambda _: other.rollback())
        with closing(EventLog(str(path))) as log:
            assert not other.in_transaction
            assert list(log.read()) == []

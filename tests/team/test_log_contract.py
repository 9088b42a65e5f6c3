"""One contract for the log, in SQLite and in PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from singularity.adapters.store import log
from singularity.adapters.store.team import TeamLog
from singularity.domain.log.envelopes import tag_of
from singularity.domain.log.events import AliasAdded, SubjectMet
from singularity.domain.log.stored_events import decode
from support.events import judged, sealed


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def connect(request, tmp_path):
    if request.param == "sqlite":
        return lambda: closing(log.EventLog(str(tmp_path / "log.sqlite")))
    url = request.getfixturevalue("database")
    return lambda: closing(TeamLog(url, "default"))


def aliases(*names):
    return [sealed(AliasAdded(alias=name)) for name in names]


def envelopes(opened, after=0):
    return [decode(row.topic, row.state) for row in opened.rows(after)]


def test_events_come_back_whole_and_in_order_after_reopening(connect):
    written = [*aliases("ünï'; --"), sealed(judged("a"), at=1.5)]
    with connect() as first:
        assert envelopes(first) == [] and first.append(written) == 2
    with connect() as second:
        assert envelopes(second) == written


def test_an_event_is_stored_once_and_the_first_copy_stands(connect):
    a, b, c = aliases("a", "b", "c")
    with connect() as opened:
        again = sealed(a.event, home="there", at=9.0)
        assert [opened.append(batch) for batch in ([a], [], [again], [b, again, c, c])] == [1, 0, 0, 2]
        assert envelopes(opened) == [a, b, c]


def test_reading_goes_on_from_any_position_over_pages_and_gaps(connect, monkeypatch):
    monkeypatch.setattr(log, "PAGE", 2)
    written = aliases(*"abcde")
    with connect() as opened:
        for count in range(1, len(written) + 1):
            opened.append(written[:count])  # a refused insert may use up positions
        for number, row in enumerate(list(opened.rows()), 1):
            assert envelopes(opened, row.id) == written[number:]
            assert opened.id_at(row.id) == written[number - 1].id
        assert opened.id_at(row.id + 1) == ""


def test_events_of_one_type_can_be_read_alone(connect):
    with connect() as opened:
        opened.append([sealed(SubjectMet(name="blob")), *aliases("a")])
        assert [row.topic for row in opened.rows(0, [tag_of(AliasAdded)])] == [tag_of(AliasAdded)]


def test_writers_that_open_a_new_log_at_once_lose_and_double_nothing(connect):
    def write(name):
        with connect() as opened:
            return sum(opened.append(aliases(f"shared {at}", f"{name} {at}")) for at in range(5))

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(write, "abcd")) == 25
    with connect() as opened:
        assert len({each.id for each in envelopes(opened)}) == len(envelopes(opened)) == 25

"""The queue of sessions, and the learner that hooks start."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from singularity.adapters.cache.rounds import last_rounds
from singularity.adapters.home.home import Home
from singularity.adapters.home.locks import lock_of, taken
from singularity.adapters.hooks import spool
from singularity.cli import background
from singularity.cli.services import learn, observe_sessions
from support.hooks import Live
from support.product import finish
from support.repository import Repository, start_exporters
from support.work import PATIENCE, TASK, begin, eventually, install, whole_session

LOWEST_PRIORITY = 19
# The learner, killed on reaching a function.
KILLED_AT = """
import os, signal, sys
from singularity.cli import background
from singularity.cli.services import learn, observe_sessions
{} = lambda *_, **__: os.kill(os.getpid(), signal.SIGKILL)
background.main(sys.argv[1])
"""


@pytest.fixture
def learners(monkeypatch):
    """Each learner that a hook in this process starts."""
    started = []

    class Noted(subprocess.Popen):
        def __init__(self, command, **options):
            super().__init__(command, **options)
            if background.__name__ in command:
                started.append(self)

    monkeypatch.setattr(subprocess, "Popen", Noted)
    yield started
    for learner in started:
        learner.kill()
        learner.wait()


def live_session(repository, name="json"):
    session = whole_session(repository, name)
    return Live(repository, session.session, install(session))


def checked_records(product):
    return sum(record["checked"] for record in product.json("record", "list")["records"])


def is_held(name):
    lock = lock_of(Home(), name)
    if is_free := taken(lock):
        lock.release()
    return not is_free


def test_without_permission_a_session_is_only_queued(repository, product, learners):
    live = live_session(repository)
    assert live.start() == live.end() == ""
    assert learners == [] and len(spool.queued_files(Home())) == 1
    product.ok("learn")
    assert checked_records(product) == 1 and spool.queued_files(Home()) == []


def test_sessions_that_end_at_once_are_learned_by_one_detached_learner_of_low_priority(repository, product, learners):
    Home().configure(background_learning=True)
    with lock_of(Home(), "learner"):
        for name in ("json", "tsv", "yaml"):
            live_session(repository, name).end()
        eventually(lambda: sum(learner.poll() is None for learner in learners) == 1)
        (waiting,) = (learner for learner in learners if learner.poll() is None)
        eventually(lambda: os.getpriority(os.PRIO_PROCESS, waiting.pid) == LOWEST_PRIORITY)
        assert len(learners) == 3 and os.getsid(waiting.pid) == waiting.pid
        assert len(spool.queued_files(Home())) == 3
    assert waiting.wait(PATIENCE) == 0
    assert checked_records(product) == 3 and "parquet.py" in Live(repository).prompt(TASK)


def test_a_start_with_nothing_to_catch_up_on_starts_no_learner(taught, learners):
    Home().configure(background_learning=True)
    Live(taught).start()
    assert learners == []


def test_a_typed_learn_waits_its_turn(repository, product):
    live_session(repository).end()
    with lock_of(Home(), "learner"):
        typed = product.start("learn")
        assert "Waiting" in typed.stderr.readline()
        assert len(spool.queued_files(Home())) == 1
    assert finish(typed).status == 0 and checked_records(product) == 1


def test_a_session_whose_last_hook_never_ran_is_learned_at_the_next_start(taught, product, learners):
    live_session(taught, "xml").start()
    Home().configure(background_learning=True)
    Live(taught).start()
    (learner,) = learners
    assert learner.wait(PATIENCE) == 0 and checked_records(product) == 4


def test_a_learner_that_is_killed_at_any_point_leaves_no_lock_and_loses_nothing(repository, product):
    live_session(repository).end()
    Home().configure(background_learning=True)
    for point in ("observe_sessions.Sessions._log", "observe_sessions._link", "learn.learn_from_news", "learn.publish"):
        killed = subprocess.run([sys.executable, "-I", "-c", KILLED_AT.format(point), product.home], check=False)
        assert killed.returncode == -signal.SIGKILL
        assert not is_held("learner") and not is_held("waiting")
    product.ok("learn")
    assert checked_records(product) == 1 and "Pitfall" in Live(repository).prompt(TASK)


def test_a_session_that_ends_again_while_it_is_being_learned_stays_queued(repository, product, monkeypatch):
    live = live_session(repository)
    live.end()
    monkeypatch.setattr(learn, "publish", lambda _: live.end())
    product.ok("learn")
    assert len(spool.queued_files(Home())) == 1


def test_a_transcript_that_breaks_the_reader_stops_no_other(repository, product, monkeypatch):
    broken = begin(repository, "Look around")
    Live(repository, broken.session, install(broken)).end()
    live_session(repository).end()
    read = observe_sessions._stretches
    monkeypatch.setattr(
        observe_sessions, "_stretches", lambda s, *rest: {}[0] if broken.session in str(s) else read(s, *rest)
    )
    assert broken.session in product.run("learn").stderr
    assert checked_records(product) == 1


def test_a_repository_that_fails_stops_no_other_and_keeps_its_input(repository, product, tmp_path, monkeypatch):
    failing = start_exporters(Repository.create(tmp_path / "failing"), names=())
    live_session(failing).end()
    live_session(repository).end()
    usual = learn.learn_from_news
    monkeypatch.setattr(learn, "learn_from_news", lambda each, _: {}["x"] if each.name == "failing" else usual(each))
    assert len(product.json("learn", cwd=tmp_path)["failures"]) == 1
    assert checked_records(product) == 1 and len(spool.queued_files(Home())) == 1
    assert sorted(last.failure for last in last_rounds(Home()).values()) == ["", "'x'"]


def test_a_thousand_failures_leave_the_home_small(repository, product, monkeypatch):
    def fail(*_, **__):
        raise RuntimeError("It failed. " * 50)

    Home().configure(background_learning=True)
    monkeypatch.setattr("singularity.cli.wiring.open_store", fail)
    for number in range(1000):
        spool.queue_session(Home(), str(number), transcript="", root=str(repository.root), clone="", ended=True)
        background._learn(Home())
    spool.sweep(Home(), time.time())
    assert len(spool.queued_files(Home())) == spool.MOST_SESSIONS
    assert "It failed." in Path(Home().log_file()).read_text()
    assert sum(map(len, product.bytes_in_home().values())) < 600_000

"""The sessions that go without memory, so that `stats` can compare."""

import itertools
from unittest.mock import patch

import pytest

from singularity.adapters.agents.claude import AGENT
from singularity.adapters.home.home import Home
from singularity.cli.services.subject import open_subject
from singularity.domain.live.holdout import HELD_IN, HELD_OUT, arm_of
from singularity.domain.memory.logged_handover import LoggedHandOver
from support.hooks import Live
from support.work import NO_MODULE, TASK, TESTS, install, whole_session


def session_in(arm):
    home = Home()
    return next(s for s in map(str, itertools.count()) if arm_of(s, home.config["id"], home.holdout) == arm)


def logged(repository):
    with open_subject(None, repository.root) as subject:
        return subject.store.blobs.load([each.hand_over for each in subject.history.hand_overs], LoggedHandOver)


@pytest.mark.parametrize("share", [0, 0.1, 0.5, 1])
def test_the_share_held_out_is_the_one_asked_for_and_each_home_draws_its_own(share):
    here, there = ([arm_of(f"session-{n}", home, share) for n in range(5000)] for home in ("3fa9", "b41c"))
    assert here.count(HELD_OUT) == pytest.approx(share * 5000, abs=3 * (5000 * share * (1 - share)) ** 0.5)
    assert (here != there) == (0 < share < 1)


def test_a_held_out_session_hears_nothing_and_is_learned_from_and_each_arm_is_logged_once(taught, product):
    Live(taught).start()  # without a holdout there are no arms
    Home().configure(holdout=0.5)
    out = Live(taught, session_in(HELD_OUT), install(whole_session(taught, "orc")))
    said = [out.start(), out.prompt(TASK), out.fail(TESTS, NO_MODULE), out.edit("app/totals.py")]
    said += [out.send("SubagentStart", agent_id="helper"), out.start("compact"), out.end()]
    assert not any(said)
    kept = Live(taught, session_in(HELD_IN))
    assert (kept.start(), "parquet.py" in kept.prompt(TASK)) == ("", True)

    assert [each["sessions"] for each in product.json("learn")["rounds"]] == [1]
    assert [(each.session, each.moment, bool(each.places)) for each in logged(taught)] == [
        (out.session, HELD_OUT, False),
        (kept.session, HELD_IN, False),
        (kept.session, "prompt", True),
    ]


def test_a_session_and_its_fork_keep_their_arm_when_the_share_changes(taught):
    Home().configure(holdout=1)
    parent, fork = Live(taught), Live(taught)
    parent.start()
    Home().configure(holdout=1e-12)
    with patch.object(AGENT, "parent_of", return_value=parent.session):
        fork.start("fork")
    assert parent.prompt(TASK) == fork.prompt(TASK) == ""
    assert "parquet.py" in Live(taught).prompt(TASK)

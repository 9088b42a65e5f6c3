"""The port, from the question to the ledger, with a stand-in for the `claude` program."""

import subprocess
import sys
import time

import pytest

from singularity.adapters.home.home import Home
from singularity.adapters.model import model_for
from singularity.adapters.model.ledger import ABANDONED_SECONDS, Ledger
from singularity.domain.base.errors import SingularityError
from singularity.domain.llm.budget import RESERVED, Caps
from singularity.domain.llm.port import LONGEST_PROMPT, CapReached, ModelError, question
from support.model import DOLLARS, HANG, FakeClaude, answering, edits, failing, is_running
from support.work import eventually

PACKAGE = "singularity.domain.refine.editing"
QUESTION = question(PACKAGE, "cues", "Which cues?")
KEY = "ghp_" + "a1B2c3D4e5F6" * 3
ASKER = f"""
from singularity.adapters.home.home import Home
from singularity.adapters.model import model_for
from singularity.domain.llm.port import CapReached, question
import sys
try:
    model_for(Home()).ask(question("{PACKAGE}", "cues", "?"))
except CapReached:
    pass
assert "msgspec" not in sys.modules and "filelock" not in sys.modules
"""


def test_a_prompt_is_bounded_and_redacted_even_where_it_is_cut():
    for material in ({"task": f"one\n{KEY}"}, "x " * (LONGEST_PROMPT // 2 - 20) + KEY + " y" * 9000):
        prompt = question(PACKAGE, "cues", material).prompt
        assert len(prompt) <= LONGEST_PROMPT and KEY[:10] not in prompt


def test_the_client_runs_without_tools_and_with_our_hooks_off():
    claude = FakeClaude(edits())
    assert model_for(Home()).ask(QUESTION) == edits()
    (call,) = claude.calls
    assert call["prompt"] == "Which cues?" and call["environment"]["SINGULARITY_HOOKS"] == "off"
    assert "--safe-mode" in call["arguments"] and call["arguments"][call["arguments"].index("--tools") + 1] == ""
    assert Ledger(Home()).today() == DOLLARS


@pytest.mark.parametrize(
    ("result", "cause", "dollars"),
    [
        (failing(f"Invalid key {KEY}"), "Invalid key", 0),
        (answering(None), "in prose", DOLLARS),
        (answering({"edits": [{"what": "cue"}]}), "lacks 'workflow'", DOLLARS),
        (answering({"edits": "none"}), "is no array", DOLLARS),
    ],
)
def test_a_failure_names_its_cause_and_is_charged_what_it_cost(result, cause, dollars):
    FakeClaude(result)
    with pytest.raises(ModelError, match=cause) as raised:
        model_for(Home()).ask(QUESTION)
    assert KEY not in str(raised.value) and Ledger(Home()).today() == dollars


def test_a_missing_client_makes_no_call_and_costs_nothing():
    model = model_for(Home())
    with pytest.raises(ModelError, match="was not found"):
        model.ask(QUESTION)
    assert model.calls == 0 and Ledger(Home()).today() == 0


def test_a_call_that_failed_is_still_a_call():
    FakeClaude(failing("Not logged in"))
    model = model_for(Home())
    with pytest.raises(ModelError, match="Not logged in"):
        model.ask(QUESTION)
    assert model.calls == 1


def test_a_hanging_client_is_gone_with_its_children_and_is_charged_its_reservation():
    claude = FakeClaude(HANG)
    with pytest.raises(ModelError, match="did not answer"):
        model_for(Home(), timeout=2).ask(QUESTION)
    (call,) = claude.calls
    eventually(lambda: not any(map(is_running, call["pids"])))
    assert len(call["pids"]) == 2 and Ledger(Home()).today() == RESERVED


def test_a_draft_is_paid_for_and_not_stored(product):
    FakeClaude(edits(("w", "cue", "drafted code", "")))
    model_for(Home()).ask(QUESTION._replace(keep_answer=False))
    assert Ledger(Home()).today() == DOLLARS
    assert not any(b"drafted code" in data for data in product.bytes_in_home().values())


def test_a_round_stops_at_its_cap_and_the_next_has_its_own():
    claude, caps = FakeClaude(answering(edits(), 0.2)), Caps(round=0.5, day=5)
    model = model_for(Home(), caps=caps)
    with pytest.raises(CapReached, match="this round's cap"):
        for _ in range(5):
            model.ask(QUESTION)
    model_for(Home(), caps=caps).ask(QUESTION)
    assert len(claude.calls) == 3


def test_twenty_processes_at_once_stay_within_the_daily_cap():
    claude = FakeClaude(answering(edits(), RESERVED))
    askers = [subprocess.Popen([sys.executable, "-P", "-c", ASKER]) for _ in range(20)]
    assert [asker.wait() for asker in askers] == [0] * 20
    assert len(claude.calls) == 4 and Ledger(Home()).today() == Home().model_caps[1]


def test_a_call_whose_process_died_stays_charged_and_yesterday_does_not_count():
    now = time.time()
    Ledger(Home(), lambda: now).reserve("", "round", QUESTION, Caps(1, 1))
    assert Ledger(Home(), lambda: now).unlogged() == []
    (call,) = Ledger(Home(), lambda: now + ABANDONED_SECONDS + 1).unlogged()
    assert call.dollars == RESERVED and call.reply.failure
    assert Ledger(Home(), lambda: now + 26 * 3600).today() == 0


def test_a_cap_that_is_no_number_is_refused():
    Home().configure(model_dollars_per_day="lots")
    with pytest.raises(SingularityError, match="model_dollars_per_day"):
        Home()

from singularity.adapters.agents import load
from singularity.domain.status.remarks import FAILURE_SHOWN_FOR, FIRING_SLACK, hook_failure, silent_hooks


def test_silent_codex_hooks_are_traced_to_its_trust_step():
    (remark,) = silent_hooks("Codex", load("codex").notice, installed=100, fired=None, beginnings=[50, 200, 300])
    assert "2 sessions" in remark.text and "/hooks" in remark.remedy


def test_a_session_whose_first_row_trails_its_hook_is_not_missed():
    assert silent_hooks("Codex", "", installed=100, fired=500, beginnings=[500 + FIRING_SLACK]) == []


def test_hooks_that_have_stopped_firing_are_noticed():
    (remark,) = silent_hooks("Codex", "", installed=100, fired=500, beginnings=[200, 9000])
    assert "1 session since its hooks last fired" in remark.text


def test_an_old_failure_is_no_longer_shown():
    assert hook_failure("OSError: full", FAILURE_SHOWN_FOR + 1, "failure.txt") == []

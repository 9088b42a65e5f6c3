import pytest

from singularity.domain.live.conversation import LOOKS_ANSWERED, LOOKS_WEIGHED, SEARCHES_WEIGHED, Conversation
from singularity.domain.live.looks import Look, look_of
from singularity.domain.live.moment import FinishedCall
from singularity.domain.sessions.roots import Roots

INSIDE = Roots(["/shop"]).relative


@pytest.mark.parametrize(
    ("command", "look"),
    [
        ("rg -t py -A 3 'def total' app", Look([], ["def total"], [], ["app"])),
        ("cd app && grep -n rate ../tax.py", Look([], ["rate"], [], ["tax.py"], "app")),
        ("git grep -n round_up", Look([], ["round_up"], [], [])),
        ("grep -n -e net -e gross app/tax.py", Look([], ["net", "gross"], [], ["app/tax.py"])),
        ("cd /shop && grep -rn net", Look([], ["net"], [], [])),
        ("cd /elsewhere && grep -rn net app", Look([], [], [], [])),
        ("git -C /elsewhere grep net", Look([], [], [], [])),
        ("cd app && sed -n 1,40p tax.py", Look(["app/tax.py"], [], [], [])),
        ("cat ./app/tax.py /shop/README.md /etc/hosts.allow", Look(["app/tax.py", "README.md"], [], [], [])),
        ("git show 1a2b3c4 | head -50", Look([], [], ["1a2b3c4"], [])),
        ("pytest | grep FAILED | tail -n 3", Look([], [], [], [])),
    ],
)
def test_a_shell_line_gives_what_it_read_and_sought(command, look):
    assert look_of(FinishedCall("shell", text=command), "/shop", INSIDE) == look


def test_a_read_outside_the_work_tree_is_no_look_up():
    assert look_of(FinishedCall("read", paths=["/shop/app/tax.py"]), "/shop", INSIDE).read == ["app/tax.py"]
    assert not any(look_of(FinishedCall("read", paths=["/elsewhere/tax.py"]), "/shop", INSIDE))


@pytest.mark.parametrize(("looks", "is_answered"), [(LOOKS_WEIGHED, False), (LOOKS_ANSWERED, True)])
def test_only_the_first_look_ups_of_a_prompt_and_of_each_listener_count(looks, is_answered):
    entries = [{"outset": [{"app/tax.py": 0.3}, [], []]}, *[{"look": [["app/pay.py"], [], is_answered]}] * looks]
    assert not Conversation(entries, "").so_far.weighs(is_a_search=False)
    assert Conversation(entries[:-1], "").so_far.weighs(is_a_search=False)
    assert Conversation(entries, "a subagent").so_far.weighs(is_a_search=False)
    after_a_question = Conversation([*entries, {"outset": []}], "").so_far
    assert (after_a_question.looks, after_a_question.outset[0]) == (0, {"app/tax.py": 0.3})


def test_reads_do_not_use_up_the_searches_that_are_weighed():
    entries = [{"look": [["app/pay.py"], [], False]}] * LOOKS_WEIGHED + [
        {"look": [[], ["tax"], False]}
    ] * SEARCHES_WEIGHED
    assert Conversation(entries[:-1], "").so_far.weighs(is_a_search=True)
    assert not Conversation(entries, "").so_far.weighs(is_a_search=True)

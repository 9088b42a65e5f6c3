"""What counts as news to a replayed session."""

import pytest

from singularity.domain.base.keys import definition_key
from singularity.domain.evaluation.backtest.earlier import Earlier
from singularity.domain.evaluation.backtest.marking import Mark
from singularity.domain.evaluation.backtest.playback import Beat
from singularity.domain.evaluation.backtest.sessions import mark_session
from singularity.domain.sessions.roots import Roots
from singularity.domain.sessions.transcript import Call, Prompt

CART = "shop/cart.py"


@pytest.mark.parametrize(
    ("found", "expected"),
    [("", Mark(1, 1)), (f"./{CART}:3", Mark(None, None)), (r"D:\work\shop\cart.py", Mark(None, None))],
)
def test_naming_a_file_that_the_agent_has_come_upon_earns_nothing(found, expected):
    def call(kind, **fields):
        return Call(id="", tool=kind, kind=kind, at=0, cwd="D:/work", outcome="ok", **fields)

    beats = [
        Beat(call("search", output=found)),
        Beat(Prompt(id="", text="Add a discount", at=0), text=f"Look at {CART}."),
        Beat(call("edit"), edited=[CART]),
    ]
    assert mark_session(beats, {CART}, Roots(["D:/work"]), Earlier([])).memory == [expected]


@pytest.mark.parametrize(
    ("given", "is_early"),
    [({"path": "/work/shop"}, True), ({"path": f"/work/{CART}"}, False), ({"new": f"# See {CART}."}, False)],
)
def test_a_file_that_the_agent_gave_to_a_call_is_not_named_early_in_the_answer(given, is_early):
    def call(kind, **fields):
        return Call(id="", tool=kind, kind=kind, at=0, cwd="/work", outcome="ok", **fields)

    beats = [Beat(call("search", **given), text=f"total is at {CART}:3-9"), Beat(call("edit"), edited=[CART])]
    assert mark_session(beats, {CART}, Roots(["/work"]), Earlier([])).early == [is_early]


def test_a_script_in_a_pitfalls_command_is_no_hint_and_a_quoted_definition_is_one():
    def call(kind):
        return Call(id="", tool=kind, kind=kind, at=0, cwd="/work", outcome="ok")

    beats = [
        Beat(call("shell"), text="Pitfall: run `./run.sh` first.", keys=["pitfall:a"]),
        Beat(call("search"), text=f"total is at {CART}:3-9", keys=[definition_key(CART, "total")]),
        Beat(call("read"), read=CART),
    ]
    assert mark_session(beats, {CART, "run.sh"}, Roots(["/work"]), Earlier([])).hints == [True]


def test_a_skill_that_the_agent_edits_had_to_be_found_and_a_lock_file_had_not():
    files = [".claude/skills/deploy/SKILL.md", "uv.lock"]
    beats = [
        Beat(Prompt(id="", text="Deploy with the new tool", at=0), text=f"See {files[0]}"),
        Beat(Call(id="", tool="edit", kind="edit", at=0, cwd="/work", outcome="ok"), edited=files),
    ]
    assert mark_session(beats, set(files), Roots(["/work"]), Earlier([])).early == [True]

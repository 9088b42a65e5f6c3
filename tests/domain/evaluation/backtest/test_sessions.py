"""What counts as news to a replayed session."""

import pytest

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

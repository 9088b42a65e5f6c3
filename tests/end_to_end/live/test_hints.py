"""A hint that sessions taught: in a live session, in `stats` and in `backtest`."""

import time

from support.hooks import Live
from support.transcripts import Transcript
from support.work import begin, install

TOTALS, ITS_TEST = "app/totals.py", "tests/test_totals.py"


def test_sessions_that_went_on_to_a_files_test_teach_a_hint_whose_fate_is_counted(repository, product):
    repository.commit("Test the totals", {ITS_TEST: "def test_total(): ...\n"})
    for edited in [(TOTALS, ITS_TEST)] * 3 + [(TOTALS,)]:
        session = begin(repository, "hi")
        for path in edited:
            session.edit(path, "a", "b")
        install(session)
        repository.now += 1000
        if len(edited) == 2:
            product.ok("learn", "--past")
    assert product.json("backtest", "--tasks", 0)["sessions"]["hints"] == {"count": 1, "of": 2}

    for follows in (True, False):
        session = Transcript(repository.root, at=time.time()).prompt("hi").edit(TOTALS, "a", "b")
        said = Live(repository, session.session).edit(TOTALS)
        assert said.endswith(f"3 of 3 earlier sessions went on from that file to edit {ITS_TEST}.")
        install(session.edit(ITS_TEST, "a", "b") if follows else session)
    product.ok("learn", "--past")
    assert product.json("stats")["hints"] == {"count": 1, "of": 2}

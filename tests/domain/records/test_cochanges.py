"""Which hints a subject's own replay lets through."""

from singularity.domain.commits.commit import FileChange
from singularity.domain.records.cochanges import companions_of, followers_of
from singularity.domain.records.record import Record
from singularity.domain.sessions.stretch import Stretch

CART, ITS_TEST, PRICES = "shop/cart.py", "tests/test_cart.py", "shop/prices.py"


def commits(*changes):
    return [
        Record(id=str(at), commit=str(at), at=at, task="", files=tuple(map(FileChange, paths)))
        for at, paths in enumerate(changes)
    ]


def sessions(*edits):
    """They come after all commits."""
    return [
        Stretch(session=str(at), agent="claude", index=0, start=at, end=at, edited=tuple(paths))
        for at, paths in enumerate(edits, start=1000)
    ]


def coincidences(times):
    """Pairs of files that go together three times, and then part."""
    return [paths for n in range(times) for paths in [*[(f"a{n}.py", f"b{n}.py")] * 3, (f"a{n}.py",)]]


def test_where_agreement_has_been_chance_only_a_files_own_test_is_hinted_at():
    together = [(CART, PRICES, ITS_TEST)] * 3
    assert companions_of(commits(*together))[CART] == [("", PRICES, 3, 3), ("", ITS_TEST, 3, 3)]
    assert companions_of(commits(*coincidences(2), *together)) == {CART: [("", ITS_TEST, 3, 3)]}


def test_hints_come_back_when_they_would_have_been_right_again():
    lasting = [(f"c{n}.py", f"d{n}.py") for n in range(6) for _ in range(4)]
    assert CART in companions_of(commits(*coincidences(2), *lasting, *[(CART, PRICES)] * 3))


def test_a_long_agreement_is_not_silenced_by_short_ones_that_were_chance():
    assert CART in companions_of(commits(*coincidences(20), *[(CART, PRICES)] * 6))


def test_what_holds_for_commits_is_not_said_where_sessions_do_otherwise():
    history = commits(*[(CART, PRICES)] * 12)
    assert CART in companions_of(history, sessions((CART, PRICES), (PRICES, CART)))
    assert companions_of(history, sessions((CART, PRICES), (CART,))) == {}


def test_two_sessions_are_enough_for_a_files_own_test_and_other_files_must_prove_themselves():
    assert followers_of(sessions((CART, ITS_TEST))) == {}
    assert followers_of(sessions(*[(CART, PRICES, ITS_TEST)] * 2)) == {CART: [(ITS_TEST, 2, 2)]}
    assert followers_of(sessions(*[(CART, PRICES)] * 8)) == {CART: [(PRICES, 8, 8)]}


def test_a_session_that_had_done_the_other_file_already_counts_neither_way():
    assert followers_of(sessions((CART, ITS_TEST), (ITS_TEST, CART), (CART, ITS_TEST))) == {CART: [(ITS_TEST, 2, 2)]}
    assert followers_of(sessions((CART, ITS_TEST), (CART,), (CART, ITS_TEST))) == {}

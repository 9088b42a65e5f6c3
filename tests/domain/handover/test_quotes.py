"""Exact quotes, and how they share a hand-over's room."""

from hypothesis import given
from hypothesis import strategies as st

from singularity.domain.handover.quotes import MARGIN, Quote, exactly, share_out
from singularity.domain.places.outline import Outline

LINE = 3 + MARGIN  # bytes


def quote(lines, weight=1.0, spare=0):
    return Quote(Outline("a.py", "abc\n" * lines), range(lines), weight, spare)


def lengths(quotes, room):
    return [len(lines) for lines in share_out(quotes, room * LINE)]


def test_lines_keep_their_tabs_and_accents_and_lose_what_cannot_be_seen():
    outline = Outline("a.go", '\tname := "café"  \r\n\t\x1b[31mred\u202e()\r\n')
    assert exactly(outline, [1, 0, 5]) == [(1, '\tname := "café"  '), (2, "\tred()")]


def test_a_very_long_line_is_left_out_and_not_cut():
    assert exactly(Outline("a.py", f"a = '{'x' * 500}'\nb = 1\n"), [0, 1]) == [(2, "b = 1")]


def test_room_is_shared_by_weight():
    assert lengths([quote(100, 3), quote(100, 1)], 40) == [30, 10]


def test_what_a_short_quote_leaves_goes_to_the_others():
    assert lengths([quote(100), quote(4)], 40) == [36, 4]


def test_spare_lines_wait_until_all_else_fits():
    assert lengths([quote(100, 9, spare=90), quote(20)], 40) == [20, 20]


def test_a_quote_is_not_cut_to_a_stub():
    assert lengths([quote(10), quote(1)], 3) == [0, 1]


def test_a_quote_without_weight_gets_nothing():
    assert lengths([quote(10, 0), quote(10)], 40) == [0, 10]


@given(st.lists(st.tuples(st.integers(0, 30), st.floats(0.1, 9)), max_size=5), st.integers(-5, 80))
def test_quotes_never_take_more_than_the_room(shapes, room):
    assert sum(lengths([quote(*shape) for shape in shapes], room)) <= max(room, 0)
